import { defineWidgetConfig } from "@medusajs/admin-sdk"
import type { ReactElement } from "react"
import { OrderDetails } from "../features/orders/order-details"
import { Panel } from "../components/page"

export default function OrderDetailsWidget({ data }: { data: { id: string } }): ReactElement {
  return (
    <Panel title="Order Details">
      <OrderDetails id={data.id} />
    </Panel>
  )
}

export const config = defineWidgetConfig({ zone: "order.details.before" })
