import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { renderDocument } from "#features/books"
import { claimOf, readOwnDocument } from "#features/orders"
import { paramOf } from "#platform/requests"

export async function GET(
  req: MedusaRequest,
  res: MedusaResponse<{ html: string }>,
): Promise<void> {
  const document = await readOwnDocument(
    req.scope,
    paramOf(req, "id"),
    paramOf(req, "number"),
    claimOf(req),
  )
  res.json({ html: renderDocument(document) })
}
