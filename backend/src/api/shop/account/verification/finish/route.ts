import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { tokenSchema } from "../../../../../contracts/account-commands"
import { parseOrRefuse } from "../../../../../lib/refusal"
import { requireShopper } from "../../../../../lib/requests"
import { verifyEmail } from "../../../../../workflows/account/sign-in"

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  await verifyEmail(req.scope, requireShopper(req), parseOrRefuse(tokenSchema, req.body).token)
  res.json({})
}
