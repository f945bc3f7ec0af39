import { Badge, Container } from "@medusajs/ui"
import type { ReactElement } from "react"
import { formatPence } from "#contracts/common/money"
import { type Dashboard, SALES_DAYS } from "#contracts/reports/sales"
import { Figure } from "../../components/figure"
import { countOf, formatCount } from "../../lib/format"

function Growth({ percent }: { percent: number | null }): ReactElement {
  if (percent === null) return <span>Nothing earlier to compare with</span>
  return (
    <span>
      <span className={percent < 0 ? "text-ui-tag-red-text" : "text-ui-tag-green-text"}>
        {percent < 0 ? "−" : "+"}
        {Math.abs(percent).toFixed(1)}%
      </span>{" "}
      on the previous {SALES_DAYS} days
    </span>
  )
}

export function Cards({ total, today, growth, lowStock, ...shop }: Dashboard): ReactElement {
  return (
    <div className="grid gap-3 sm:grid-cols-2 xl:grid-cols-4">
      <Container className="p-0">
        <Figure label="Total Orders" value={formatCount(total.orders)}>
          <span>{formatCount(today.orders)} today</span>
          <Growth percent={growth.orders} />
        </Figure>
      </Container>
      <Container className="p-0">
        <Figure label="Total Revenue" value={formatPence(total.revenuePence)}>
          <span>{formatPence(today.revenuePence)} today</span>
          <Growth percent={growth.revenue} />
        </Figure>
      </Container>
      <Container className="p-0">
        <Figure label="Products & Inventory" value={formatCount(shop.products)}>
          <span>{formatCount(lowStock.count)} low in stock</span>
          {lowStock.count > 0 && (
            <Badge size="2xsmall" color="red">
              Action Required
            </Badge>
          )}
        </Figure>
      </Container>
      <Container className="p-0">
        <Figure label="Customers" value={formatCount(shop.customers)}>
          <span>{countOf(shop.pending, "pending order")}</span>
        </Figure>
      </Container>
    </div>
  )
}
