import { defineWidgetConfig } from "@medusajs/admin-sdk"
import type { ReactElement } from "react"
import { StripeFaultAlert } from "../features/checkout/stripe-fault-alert"
import { StrandedOrders } from "../features/delivery/stranded-orders"
import { NeedsAttention } from "../features/orders/needs-attention"

// Medusa's list of orders is where its own sign-in lands.
export default function OrderListAlerts(): ReactElement {
  return (
    <>
      <StripeFaultAlert />
      <NeedsAttention />
      <StrandedOrders />
    </>
  )
}

export const config = defineWidgetConfig({ zone: "order.list.before" })
