import type { MedusaResponse } from "@medusajs/framework/http"
import type { MedusaContainer } from "@medusajs/framework/types"
import type { Dashboard } from "#contracts/reports/sales"
import { readLowStock } from "#medusa/tables/stock-rows"
import { sendCsv } from "#platform/csv"
import { readSalesFigures } from "./sales"

const ALERTS = 10

export async function readDashboard(container: MedusaContainer): Promise<Dashboard> {
  const [sales, lowStock] = await Promise.all([
    readSalesFigures(container),
    readLowStock(container, ALERTS),
  ])
  return { ...sales, lowStock }
}

export async function exportMetrics(
  container: MedusaContainer,
  res: MedusaResponse,
): Promise<void> {
  const { lowStock, ...sales } = await readDashboard(container)
  const metrics = {
    "Total Orders": sales.total.orders,
    "Total Revenue (£)": sales.total.revenuePence / 100,
    "Total Products": sales.products,
    "Total Customers": sales.customers,
    "Pending Orders": sales.pending,
    "Low Stock Products": lowStock.count,
    "Today's Orders": sales.today.orders,
    "Today's Revenue (£)": sales.today.revenuePence / 100,
  }
  sendCsv(res, "dashboard-metrics", Object.entries(metrics), {
    Metric: ([name]) => name,
    Value: ([, value]) => value,
  })
}
