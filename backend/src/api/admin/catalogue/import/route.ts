import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { ImportJob } from "#contracts/import/job"
import { latestImport, readImportUpload, startImport } from "#features/import"
import { invalid } from "#platform/refusal"

type Reply = MedusaResponse<{ job: ImportJob | null }>

export function GET(_req: MedusaRequest, res: Reply): void {
  res.json({ job: latestImport() })
}

export async function POST(req: MedusaRequest, res: Reply): Promise<void> {
  const { content, options } = await readImportUpload(req)
  if (options.dryRun) throw invalid("For a dry run, post the file to /admin/catalogue/preview")
  // The job records its own failure, for the page to find.
  startImport(req.scope, content, options).catch(() => undefined)
  res.json({ job: latestImport() })
}
