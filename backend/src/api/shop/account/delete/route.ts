import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { confirmationSchema } from "../../../../contracts/account-commands"
import { parseOrRefuse } from "../../../../lib/refusal"
import { requireShopper } from "../../../../lib/requests"
import { confirmPassword } from "../../../../workflows/account/passwords"
import { eraseCustomer } from "../../../../workflows/account/personal-data"

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const shopper = requireShopper(req)
  await confirmPassword(
    req.scope,
    shopper,
    parseOrRefuse(confirmationSchema, req.body).currentPassword,
  )
  await eraseCustomer(req.scope, shopper.accountId)
  res.json({})
}
