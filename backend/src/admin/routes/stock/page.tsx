import { Badge, Button } from "@medusajs/ui"
import { type ReactElement, type ReactNode, useState } from "react"
import { Link } from "react-router-dom"
import { underName } from "#contracts/catalogue/naming"
import { LOW_STOCK_BELOW, type StockRow } from "#contracts/stock/stock-row"
import { CheckField } from "../../components/check-field"
import { Page } from "../../components/page"
import { type Column, PagedTable } from "../../components/paged-table"
import { formatTime } from "../../lib/format"
import { NewStock, ReorderLevel } from "../../features/stock/quantity-form"

function Stock({ stock, reserved, offSale, countCause, waiting, low }: StockRow): ReactNode {
  if (stock === null) return "Not counted"
  return (
    <div className="flex flex-wrap items-center gap-x-2 whitespace-nowrap">
      <span className="text-ui-fg-base font-medium tabular-nums">{stock}</span>
      {low && (
        <Badge size="2xsmall" color={stock > 0 ? "orange" : "red"}>
          {stock > 0 ? "Low" : "Sold out"}
        </Badge>
      )}
      {reserved > 0 && <span>+ {reserved} to pack</span>}
      {offSale > 0 && <span>+ {offSale} off sale</span>}
      {countCause && (
        <Badge size="2xsmall" color="purple">
          To count
        </Badge>
      )}
      {waiting > 0 && (
        <Badge size="2xsmall" color="blue">
          {waiting} waiting for an e-mail
        </Badge>
      )}
    </div>
  )
}

function Product(pack: StockRow): ReactElement {
  return (
    <div className="flex flex-col items-start gap-y-0.5">
      <Link to={`/stock/${pack.variantId}`} className="text-ui-fg-base font-medium hover:underline">
        {pack.productName}
      </Link>
      {underName({ ...pack, name: pack.productName }, pack.sku)}
      <div className="space-y-1 sm:hidden">
        <Stock {...pack} />
        {pack.stock !== null && (
          <div className="flex items-center gap-x-2">
            Reorder at <ReorderLevel pack={pack} />
          </div>
        )}
      </div>
    </div>
  )
}

const COLUMNS: Column<StockRow>[] = [
  { heading: "Product", cell: (pack) => <Product {...pack} /> },
  { heading: "Current Stock", cell: (pack) => <Stock {...pack} />, secondary: true },
  {
    heading: "Reorder Level",
    cell: (pack) => pack.stock !== null && <ReorderLevel pack={pack} />,
    secondary: true,
  },
  { heading: "Last Updated", cell: ({ updatedAt }) => formatTime(updatedAt), secondary: true },
  {
    heading: "New Stock",
    cell: (pack) =>
      pack.stock !== null && (pack.inventoryItemId ? <NewStock pack={pack} /> : "Set by its parts"),
  },
]

export default function StockPage(): ReactElement {
  const [onlyLow, setOnlyLow] = useState(false)
  return (
    <Page
      title="Inventory Management"
      description={`Stock is what you can still sell, so leave out goods that are waiting to be packed. It is low at or under its reorder level, or below ${LOW_STOCK_BELOW} if it has none. Open a product for its batches, history and cost.`}
      actions={
        <div className="flex gap-2">
          <Button asChild size="small" variant="secondary">
            <Link to="/stock/goods-in">Goods in</Link>
          </Button>
          <Button asChild size="small" variant="secondary">
            <Link to="/stock/count">Count</Link>
          </Button>
        </div>
      }
    >
      <PagedTable
        route="GET /admin/stock"
        label="Stock"
        searchLabel="Search names, brands and barcodes"
        filters={{ onlyLow: String(onlyLow) }}
        toolbar={<CheckField label="Low stock only" checked={onlyLow} onChange={setOnlyLow} />}
        columns={COLUMNS}
        rowKey={({ variantId }) => variantId}
        isHighlighted={({ low }) => low}
        empty={{ title: onlyLow ? "All products have sufficient stock" : "No products yet" }}
      />
    </Page>
  )
}

export const handle = { breadcrumb: (): string => "Stock levels" }
