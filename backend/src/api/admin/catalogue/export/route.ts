import { EXPORT_COLUMNS, readExportRows } from "#features/import"
import { currentShop } from "#features/settings"
import { streamCsv } from "#platform/csv"
import { handle } from "#platform/handle"

export const GET = handle("GET /admin/catalogue/export", async (req, res) => {
  const { ids } = currentShop()
  await streamCsv(res, "catalogue", readExportRows(req.scope, ids), EXPORT_COLUMNS)
})
