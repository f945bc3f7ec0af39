import type { MedusaRequest } from "@medusajs/framework/http"
import { FILE_TOO_LARGE, MAX_IMPORT_BYTES } from "../contracts/import"
import type { ImportOptions } from "../contracts/import-job"
import { importQuerySchema } from "../contracts/import-job"
import { invalid, parseOrRefuse } from "../lib/refusal"

/** The request's body is the file. One that is too large is refused before any of it is read. */
export async function readImportUpload(
  req: MedusaRequest,
): Promise<{ content: Buffer; options: ImportOptions }> {
  const options = parseOrRefuse(importQuerySchema, req.query)
  if (Number(req.get("content-length")) > MAX_IMPORT_BYTES) throw invalid(FILE_TOO_LARGE)
  const chunks: Buffer[] = []
  let received = 0
  for await (const chunk of req.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
    received += chunk.length
    if (received > MAX_IMPORT_BYTES) throw invalid(FILE_TOO_LARGE)
    chunks.push(chunk)
  }
  return { content: Buffer.concat(chunks), options }
}
