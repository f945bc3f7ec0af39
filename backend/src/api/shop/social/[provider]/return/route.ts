import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { z } from "zod"
import type { JoinAsked, SignInReply } from "#contracts/accounts/account"
import { parseOrRefuse } from "#platform/refusal"
import { paramOf } from "#platform/requests"
import { finishSocialSignIn } from "../../../../../features/accounts/social-sign-in"
import { signInWithCart } from "../../../../../features/cart/merge-carts"

const MESSAGE = "Its reply could not be read. Please try again."
const printable = z.string(MESSAGE).regex(/^[ -~]{1,4096}$/, MESSAGE)
const schema = z.object({ code: printable, state: printable, browserKey: printable.optional() })

export async function POST(
  req: MedusaRequest,
  res: MedusaResponse<SignInReply | JoinAsked>,
): Promise<void> {
  const reply = parseOrRefuse(schema, req.body)
  const outcome = await finishSocialSignIn(req.scope, paramOf(req, "provider"), reply)
  res.json("accountId" in outcome ? await signInWithCart(req, outcome.accountId) : outcome)
}
