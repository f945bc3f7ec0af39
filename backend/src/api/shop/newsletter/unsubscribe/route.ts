import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { tokenSchema } from "#contracts/accounts/inputs"
import { parseOrRefuse } from "#platform/refusal"
import { unsubscribeByToken } from "../../../../features/newsletter/unsubscribe"

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  await unsubscribeByToken(req.scope, parseOrRefuse(tokenSchema, req.body).token)
  res.json({})
}
