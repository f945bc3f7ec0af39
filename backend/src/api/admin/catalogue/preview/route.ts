import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { ImportSummary } from "#contracts/import/job"
import { readImportUpload, startImport, summarise } from "#features/import"

export async function POST(req: MedusaRequest, res: MedusaResponse<ImportSummary>): Promise<void> {
  const { content, options } = await readImportUpload(req)
  res.json(summarise(await startImport(req.scope, content, { ...options, dryRun: true })))
}
