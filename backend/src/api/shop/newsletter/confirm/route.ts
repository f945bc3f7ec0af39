import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { tokenSchema } from "../../../../contracts/account-commands"
import { parseOrRefuse } from "../../../../lib/refusal"
import { confirmSubscription } from "../../../../workflows/newsletter/subscribe"

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  await confirmSubscription(req.scope, parseOrRefuse(tokenSchema, req.body).token)
  res.json({})
}
