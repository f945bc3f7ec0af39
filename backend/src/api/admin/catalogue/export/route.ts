import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { streamCsv } from "#platform/csv"
import { readExportRows } from "../../../../features/import/export-catalogue"
import { EXPORT_COLUMNS } from "../../../../features/import/rules/read/export-rows"
import { currentShop } from "../../../../features/settings/current-shop"

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const { ids } = currentShop()
  await streamCsv(res, "catalogue", readExportRows(req.scope, ids), EXPORT_COLUMNS)
}
