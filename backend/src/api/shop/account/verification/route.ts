import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { Refusal } from "../../../../lib/refusal"
import { requireShopper } from "../../../../lib/requests"
import { sendVerification } from "../../../../workflows/account/email-links"

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const shopper = requireShopper(req)
  if (!shopper.verified && !(await sendVerification(req.scope, shopper))) {
    throw new Refusal({
      code: "too_many",
      message:
        "We have sent several links already. Please look for those, or try again in an hour.",
    })
  }
  res.json({})
}
