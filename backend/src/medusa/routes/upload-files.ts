import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { storeUploads } from "#features/uploads"
import type { Upload } from "#platform/requests"

/** Replaces Medusa's route, which stores whatever it is sent. */
export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const { files = [] } = req as { files?: Upload[] }
  res.json({ files: await storeUploads(req.scope, files) })
}
