import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { tokenSchema } from "../../../../contracts/account-commands"
import { parseOrRefuse } from "../../../../lib/refusal"
import { unsubscribeByToken } from "../../../../workflows/newsletter/unsubscribe"

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  await unsubscribeByToken(req.scope, parseOrRefuse(tokenSchema, req.body).token)
  res.json({})
}
