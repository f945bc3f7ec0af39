import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { requireShopper, sendVerification, tooManyLinks } from "#features/accounts"

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const shopper = requireShopper(req)
  if (!shopper.verified && !(await sendVerification(req.scope, shopper))) throw tooManyLinks()
  res.json({})
}
