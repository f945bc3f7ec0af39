import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { renderDocument } from "../../../../../../domain/documents/render-document"
import { claimOf, paramOf } from "../../../../../../lib/requests"
import { readOwnDocument } from "../../../../../../queries/order-view"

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
