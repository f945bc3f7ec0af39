import { defineWidgetConfig } from "@medusajs/admin-sdk"
import { Button, StatusBadge, Text } from "@medusajs/ui"
import type { ReactElement } from "react"
import { Link } from "react-router-dom"
import { Panel } from "../components/page"
import { QueryState } from "../components/query-state"
import { useEditedProduct } from "../features/catalogue/queries"
import { WEIGHED_NOTE } from "../features/catalogue/weighed-note"

export default function ProductInShop({ data }: { data: { id: string } }): ReactElement {
  const query = useEditedProduct(data.id, "status")
  return (
    <Panel title="In the shop">
      <QueryState query={query}>
        {({ id, slug, form, obstacles, warnings }) => (
          <div className="flex flex-col items-start gap-y-3 px-6 py-4">
            {obstacles.length === 0 ? (
              <StatusBadge color="green">On sale</StatusBadge>
            ) : (
              <StatusBadge color="red">Not on sale</StatusBadge>
            )}
            {form.soldBy && <Text size="small">{WEIGHED_NOTE}</Text>}
            {[...obstacles, ...warnings].map((reason) => (
              <Text key={reason} size="small">
                {reason}
              </Text>
            ))}
            <div className="flex flex-wrap gap-2">
              <Button asChild size="small" variant="secondary">
                <Link to={`/product-form/${id}`}>Edit on one screen</Link>
              </Button>
              {obstacles.length === 0 && (
                <Button asChild size="small" variant="secondary">
                  <a href={`/product/${encodeURIComponent(slug)}`} target="_blank" rel="noreferrer">
                    View in the shop
                  </a>
                </Button>
              )}
            </div>
          </div>
        )}
      </QueryState>
    </Panel>
  )
}

export const config = defineWidgetConfig({ zone: "product.details.side.before" })
