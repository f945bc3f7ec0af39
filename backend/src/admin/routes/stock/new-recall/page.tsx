import { Badge, Button } from "@medusajs/ui"
import type { ReactElement } from "react"
import { Link, useSearchParams } from "react-router-dom"
import { fullName } from "#contracts/catalogue/naming"
import type { RecallableProduct } from "#contracts/recalls/recall"
import { Page } from "../../../components/page"
import { type Column, PagedTable } from "../../../components/paged-table"
import { QueryState } from "../../../components/query-state"
import { RecallForm } from "../../../features/recalls/recall-form"
import { useReply } from "../../../lib/use-reply"

const COLUMNS: Column<RecallableProduct>[] = [
  {
    heading: "Product",
    cell: (product) => (
      <span className="text-ui-fg-base">
        {fullName(product)} {product.deleted && <Badge size="2xsmall">Deleted</Badge>}
      </span>
    ),
  },
]

function ChosenProduct({ id }: { id: string }): ReactElement {
  const query = useReply("GET /admin/recall-products/:id", { id }, { gcTime: 0 })
  return (
    <Page
      title={query.data ? `Recall ${fullName(query.data)}` : "Begin a recall"}
      description="It leaves sale and open orders are stopped at once. Nobody is e-mailed until you have seen the list."
    >
      <QueryState query={query}>{(product) => <RecallForm product={product} />}</QueryState>
    </Page>
  )
}

export default function NewRecallPage(): ReactElement {
  const id = useSearchParams()[0].get("product")
  if (id) return <ChosenProduct id={id} />
  return (
    <Page title="Begin a recall" description="Choose the product. It need not be on sale now.">
      <PagedTable
        route="GET /admin/recall-products"
        label="Products"
        searchLabel="Search names, brands and barcodes"
        columns={COLUMNS}
        rowActions={(product) => (
          <Button asChild size="small" variant="secondary">
            <Link to={`?product=${product.id}`} aria-label={`Choose ${fullName(product)}`}>
              Choose
            </Link>
          </Button>
        )}
        empty={{ title: "No products yet" }}
      />
    </Page>
  )
}

export const handle = { breadcrumb: (): string => "New recall" }
