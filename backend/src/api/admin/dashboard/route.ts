import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { Dashboard } from "#contracts/reports/sales"
import { readSalesFigures } from "#features/reports"
import { readLowStock } from "#medusa/tables/stock-rows"

const ALERTS = 10

export async function GET(req: MedusaRequest, res: MedusaResponse<Dashboard>): Promise<void> {
  const [sales, lowStock] = await Promise.all([
    readSalesFigures(req.scope),
    readLowStock(req.scope, ALERTS),
  ])
  res.json({ ...sales, lowStock })
}
