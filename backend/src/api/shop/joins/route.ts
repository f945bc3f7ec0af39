import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { SignInReply } from "#contracts/accounts/account"
import { joinSchema } from "#contracts/accounts/inputs"
import { joinByLink } from "#features/accounts"
import { signInWithCart } from "#features/cart"
import { parseOrRefuse } from "#platform/refusal"

export async function POST(req: MedusaRequest, res: MedusaResponse<SignInReply>): Promise<void> {
  const { token, browserKey } = parseOrRefuse(joinSchema, req.body)
  const { accountId } = await joinByLink(req.scope, token, browserKey)
  res.json(await signInWithCart(req, accountId))
}
