import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { addressOnlySchema } from "#contracts/accounts/inputs"
import { askToSubscribe } from "#features/newsletter"
import { parseOrRefuse } from "#platform/refusal"

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  await askToSubscribe(req.scope, parseOrRefuse(addressOnlySchema, req.body).email)
  res.json({})
}
