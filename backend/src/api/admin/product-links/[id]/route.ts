import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { ProductLinks } from "#contracts/product-links/link"
import { linkChangeSchema } from "#contracts/product-links/link"
import { changeLink, readProductLinks } from "#features/product-links"
import { parseOrRefuse } from "#platform/refusal"
import { paramOf } from "#platform/requests"

export async function GET(req: MedusaRequest, res: MedusaResponse<ProductLinks>): Promise<void> {
  res.json(await readProductLinks(req.scope, paramOf(req, "id")))
}

export async function POST(req: MedusaRequest, res: MedusaResponse<ProductLinks>): Promise<void> {
  await changeLink(req.scope, paramOf(req, "id"), parseOrRefuse(linkChangeSchema, req.body))
  await GET(req, res)
}
