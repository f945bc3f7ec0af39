import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { readSalesFigures } from "#features/reports"
import { readLowStock } from "#medusa/tables/stock-rows"
import { sendCsv } from "#platform/csv"

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const [sales, lowStock] = await Promise.all([
    readSalesFigures(req.scope),
    readLowStock(req.scope, 1),
  ])
  const metrics = {
    "Total Orders": sales.total.orders,
    "Total Revenue (£)": sales.total.revenuePence / 100,
    "Total Products": sales.products,
    "Total Customers": sales.customers,
    "Pending Orders": sales.statuses.Processing,
    "Low Stock Products": lowStock.count,
    "Today's Orders": sales.today.orders,
    "Today's Revenue (£)": sales.today.revenuePence / 100,
  }
  sendCsv(res, "dashboard-metrics", Object.entries(metrics), {
    Metric: ([name]) => name,
    Value: ([, value]) => value,
  })
}
