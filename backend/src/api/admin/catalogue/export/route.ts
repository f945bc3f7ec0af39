import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { EXPORT_COLUMNS, readExportRows } from "#features/import"
import { currentShop } from "#features/settings"
import { streamCsv } from "#platform/csv"

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const { ids } = currentShop()
  await streamCsv(res, "catalogue", readExportRows(req.scope, ids), EXPORT_COLUMNS)
}
