import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { SignInReply } from "#contracts/accounts/account"
import { signInSchema } from "#contracts/accounts/inputs"
import { checkCredentials } from "#features/accounts"
import { signInWithCart } from "#features/cart"
import { parseOrRefuse } from "#platform/refusal"

export async function POST(
  req: MedusaRequest,
  res: MedusaResponse<SignInReply & { isStaff: boolean }>,
): Promise<void> {
  const { email, password } = parseOrRefuse(signInSchema, req.body)
  const { accountId, staffId } = await checkCredentials(req.scope, email, password)
  res.json({
    ...(await signInWithCart(req, accountId)),
    isStaff: staffId !== null,
  })
}
