import { defineWidgetConfig } from "@medusajs/admin-sdk"
import type { ReactElement } from "react"
import { StripeFaultAlert } from "../features/checkout/stripe-fault-alert"

// Medusa's list of orders is where its own sign-in lands.
export default function StripeFaultWidget(): ReactElement {
  return <StripeFaultAlert />
}

export const config = defineWidgetConfig({ zone: "order.list.before" })
