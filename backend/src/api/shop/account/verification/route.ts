import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { sendVerification, tooManyLinks } from "../../../../features/accounts/email-links"
import { requireShopper } from "../../../../features/accounts/identify-shopper"

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const shopper = requireShopper(req)
  if (!shopper.verified && !(await sendVerification(req.scope, shopper))) throw tooManyLinks()
  res.json({})
}
