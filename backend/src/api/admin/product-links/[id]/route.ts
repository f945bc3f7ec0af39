import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { ProductLinks } from "../../../../contracts/product-links"
import { linkChangeSchema } from "../../../../contracts/product-links"
import { parseOrRefuse } from "../../../../lib/refusal"
import { paramOf } from "../../../../lib/requests"
import { readProductLinks } from "../../../../queries/product-links"
import { changeLink } from "../../../../workflows/videos/change-link"

export async function GET(req: MedusaRequest, res: MedusaResponse<ProductLinks>): Promise<void> {
  res.json(await readProductLinks(req.scope, paramOf(req, "id")))
}

export async function POST(req: MedusaRequest, res: MedusaResponse<ProductLinks>): Promise<void> {
  await changeLink(req.scope, paramOf(req, "id"), parseOrRefuse(linkChangeSchema, req.body))
  await GET(req, res)
}
