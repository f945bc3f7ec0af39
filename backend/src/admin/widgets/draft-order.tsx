import { defineWidgetConfig } from "@medusajs/admin-sdk"
import { Button } from "@medusajs/ui"
import type { ReactElement } from "react"
import { Link } from "react-router-dom"
import { Panel } from "../components/page"

export default function DraftOrderWidget({ data }: { data: { id: string } }): ReactElement {
  return (
    <div className="order-first">
      <Panel
        title="Finish this order"
        description="Check it at the shop's own prices, offers, delivery and VAT, and choose how it is paid. Convert to order leaves it owing on account."
        actions={
          <Button size="small" asChild>
            <Link to={`/new-order?draft=${data.id}`}>Take this order</Link>
          </Button>
        }
      >
        {null}
      </Panel>
    </div>
  )
}

export const config = defineWidgetConfig({ zone: "draft_order.details.before" })
