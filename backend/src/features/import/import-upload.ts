import type { MedusaRequest } from "@medusajs/framework/http"
import { FILE_TOO_LARGE, MAX_IMPORT_BYTES } from "#contracts/import/report"
import { invalid } from "#platform/refusal"

/**
 * The request's body is the file. The page and the command refuse a large one before they send it.
 * Here it is read and dropped, since a reply in mid-upload would reach the proxy as a broken pipe.
 */
export async function readImportUpload(req: MedusaRequest): Promise<Buffer> {
  const chunks: Buffer[] = []
  let received = 0
  for await (const chunk of req as AsyncIterable<Buffer>) {
    received += chunk.length
    if (received <= MAX_IMPORT_BYTES) chunks.push(chunk)
  }
  if (received > MAX_IMPORT_BYTES) throw invalid(FILE_TOO_LARGE)
  return Buffer.concat(chunks)
}
