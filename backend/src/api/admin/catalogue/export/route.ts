import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { readExportRows } from "#medusa/tables/held-products"
import { streamCsv } from "#platform/csv"
import { LIVE_CATALOGUE } from "../../../../features/catalogue/live-catalogue"
import { EXPORT_COLUMNS } from "../../../../features/import/rules/read/export-rows"

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const { ids } = req.scope.resolve(LIVE_CATALOGUE).shop
  await streamCsv(res, "catalogue", readExportRows(req.scope, ids), EXPORT_COLUMNS)
}
