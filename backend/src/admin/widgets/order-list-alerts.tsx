import { defineWidgetConfig } from "@medusajs/admin-sdk"
import type { ReactElement } from "react"
import { StripeFaultAlert } from "../features/checkout/stripe-fault-alert"
import { NeedsAttention } from "../features/orders/needs-attention"

// Medusa's list of orders is where its own sign-in lands.
export default function OrderListAlerts(): ReactElement {
  return (
    <>
      <StripeFaultAlert />
      <NeedsAttention />
    </>
  )
}

export const config = defineWidgetConfig({ zone: "order.list.before" })
