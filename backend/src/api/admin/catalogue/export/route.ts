import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { EXPORT_COLUMNS } from "../../../../domain/import/export-rows"
import { streamCsv } from "../../../../lib/csv"
import { readExportRows } from "../../../../queries/held-products"
import { LIVE_CATALOGUE } from "../../../../search/live-catalogue"

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const { ids } = req.scope.resolve(LIVE_CATALOGUE).shop
  await streamCsv(res, "catalogue", readExportRows(req.scope, ids), EXPORT_COLUMNS)
}
