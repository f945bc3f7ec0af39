import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { addressOnlySchema } from "../../../contracts/account-commands"
import { parseOrRefuse } from "../../../lib/refusal"
import { askToSubscribe } from "../../../workflows/newsletter/subscribe"

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  await askToSubscribe(req.scope, parseOrRefuse(addressOnlySchema, req.body).email)
  res.json({})
}
