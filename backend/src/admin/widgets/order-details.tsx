import { defineWidgetConfig } from "@medusajs/admin-sdk"
import type { ReactElement } from "react"
import { OrderDetails } from "../features/orders/order-details"
import { Panel } from "../components/page"

export default function OrderDetailsWidget({ data }: { data: { id: string } }): ReactElement {
  return (
    // Medusa puts widgets last, below the order's JSON.
    <div className="order-first">
      <Panel title="Order Details">
        <OrderDetails id={data.id} />
      </Panel>
    </div>
  )
}

export const config = defineWidgetConfig({ zone: "order.details.before" })
