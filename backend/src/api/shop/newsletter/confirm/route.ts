import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { tokenSchema } from "#contracts/accounts/inputs"
import { confirmSubscription } from "#features/newsletter"
import { parseOrRefuse } from "#platform/refusal"

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  await confirmSubscription(req.scope, parseOrRefuse(tokenSchema, req.body).token)
  res.json({})
}
