import { Alert, Button } from "@medusajs/ui"
import type { ReactElement } from "react"
import { Link, useParams } from "react-router-dom"
import { fullName, underName } from "#contracts/catalogue/naming"
import type { PackStock } from "#contracts/stock/stock-row"
import { Figure } from "../../../components/figure"
import { Page } from "../../../components/page"
import { EmptyState, QueryState } from "../../../components/query-state"
import { PackBarcodes } from "../../../features/goods-in/pack-barcodes"
import { PackBatches } from "../../../features/stock/pack-batches"
import { PackDetailsForm } from "../../../features/stock/pack-details-form"
import { PackHistory } from "../../../features/stock/pack-history"
import { formatCount } from "../../../lib/format"
import { useReply } from "../../../lib/use-reply"

function hasOwnStock({ stock, inventoryItemId }: PackStock): boolean {
  return stock !== null && inventoryItemId !== null
}

function Links({ pack }: { pack: PackStock }): ReactElement {
  const { variantId, productId } = pack
  const links = {
    ...(hasOwnStock(pack) && {
      "Goods in": `/stock/goods-in?pack=${variantId}`,
      Count: `/stock/count?pack=${variantId}`,
    }),
    Recall: `/stock/new-recall?product=${productId}`,
    Product: `/products/${productId}`,
  }
  return (
    <div className="flex flex-wrap gap-2">
      {Object.entries(links).map(([label, to]) => (
        <Button key={label} asChild size="small" variant="secondary">
          <Link to={to}>{label}</Link>
        </Button>
      ))}
    </div>
  )
}

function Figures(pack: PackStock): ReactElement {
  const { stock, reserved, offSale, countCause } = pack
  if (stock === null)
    return (
      <EmptyState
        title="Its stock is not counted"
        message="So it never sells out, and has no history."
      />
    )
  if (!hasOwnStock(pack))
    return (
      <EmptyState
        title={`This is a kit, with ${stock} left to sell`}
        message="Its stock is that of its parts."
      />
    )
  return (
    <div>
      <div className="grid grid-cols-3">
        <Figure label="For sale" value={formatCount(stock)} />
        <Figure label="To pack" value={formatCount(reserved)} />
        {offSale > 0 && <Figure label="Off sale" value={formatCount(offSale)} />}
      </div>
      {countCause && (
        <Alert variant="warning" className="mx-6 mb-4">
          Count this pack. {countCause}.
        </Alert>
      )}
    </div>
  )
}

export default function PackPage(): ReactElement {
  const { id = "" } = useParams()
  const query = useReply("GET /admin/stock/:id", { id })
  const pack = query.data
  const named = pack && { name: pack.productName, brand: pack.brand, size: pack.size }
  return (
    <Page
      title={pack?.productName ?? "Stock"}
      description={named && underName(named, pack.sku, pack.barcode)}
      actions={pack && <Links pack={pack} />}
      below={
        named && (
          <>
            {pack.batches.length > 0 && <PackBatches pack={pack} name={fullName(named)} />}
            {hasOwnStock(pack) && <PackHistory packId={id} />}
            <PackDetailsForm key={id} pack={pack} />
            <PackBarcodes packId={id} />
          </>
        )
      }
    >
      <QueryState query={query}>{(loaded) => <Figures {...loaded} />}</QueryState>
    </Page>
  )
}

export const handle = { breadcrumb: (): string => "Pack" }
