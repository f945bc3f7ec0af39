import { Badge } from "@medusajs/ui"
import type { ReactElement } from "react"
import { Link } from "react-router-dom"
import { besideName } from "#contracts/catalogue/naming"
import { formatPence } from "#contracts/common/money"
import { pictureUrl } from "#contracts/common/pictures"
import type { Dashboard, TopProduct } from "#contracts/reports/sales"
import type { StockRow } from "#contracts/stock/stock-row"
import { type Column, Rows } from "../../components/paged-table"
import { EmptyState } from "../../components/query-state"
import { formatCount } from "../../lib/format"

const LINK = "text-ui-fg-interactive hover:underline"

function RankedProduct(product: TopProduct & { rank: number }): ReactElement {
  const { id, rank, name, picture, deleted } = product
  return (
    <div className="flex items-center gap-x-3">
      <span className="shrink-0 font-medium tabular-nums">#{rank}</span>
      <img src={pictureUrl(picture, 96)} alt="" className="size-10 rounded border object-cover" />
      <div>
        {deleted ? (
          `${name} (deleted)`
        ) : (
          <Link to={`/products/${id}`} className={LINK}>
            {name}
          </Link>
        )}
        <p className="sm:hidden">
          {formatCount(product.unitsSold)} sold, {formatPence(product.revenuePence)}
        </p>
      </div>
    </div>
  )
}

const TOP_COLUMNS: Column<TopProduct & { rank: number }>[] = [
  { heading: "Product", cell: (product) => <RankedProduct {...product} /> },
  { heading: "Units sold", cell: ({ unitsSold }) => formatCount(unitsSold), secondary: true },
  { heading: "Revenue", cell: ({ revenuePence }) => formatPence(revenuePence), secondary: true },
]

export function ProductPerformance({ topProducts }: Dashboard): ReactElement {
  if (topProducts.length === 0) return <EmptyState title="Nothing has been sold yet" />
  const rows = topProducts.map((product, index) => ({ ...product, rank: index + 1 }))
  return (
    <div>
      <Rows label="Top products" columns={TOP_COLUMNS} rows={rows} />
      <p className="txt-small px-6 py-4">
        <Link to="/stock/margins" className={LINK}>
          Sales, margin and waste for every line
        </Link>
      </p>
    </div>
  )
}

const ALERT_COLUMNS: Column<StockRow>[] = [
  {
    heading: "Product",
    cell: ({ productId, productName, size, category }) => (
      <>
        <Link to={`/products/${productId}`} className={LINK}>
          {productName}
        </Link>
        <p>
          {[category ?? "Uncategorized", besideName({ name: productName, size }).size]
            .filter(Boolean)
            .join(" · ")}
        </p>
      </>
    ),
  },
  {
    heading: "Stock",
    cell: ({ stock }) => (
      <Badge size="2xsmall" color={stock ? "orange" : "red"} className="whitespace-nowrap">
        {stock} left
      </Badge>
    ),
  },
]

export function InventoryAlerts({ lowStock: { rows } }: Dashboard): ReactElement {
  if (rows.length === 0) return <EmptyState title="All products have sufficient stock" />
  return (
    <Rows
      label="Inventory Alerts"
      columns={ALERT_COLUMNS}
      rows={rows}
      rowKey={({ variantId }) => variantId}
    />
  )
}
