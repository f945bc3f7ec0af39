import type { MedusaNextFunction, MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { LOGIN_HEADER } from "#contracts/common/refusal"
import { noteShopper } from "#platform/requests"
import { readLogin } from "./read-accounts"

/** A login that has ended is no error: whoever holds it is a guest again. */
export async function identifyShopper(
  req: MedusaRequest,
  _res: MedusaResponse,
  next: MedusaNextFunction,
): Promise<void> {
  const token = req.get(LOGIN_HEADER)
  const shopper = token && (await readLogin(req.scope, token))
  if (shopper) noteShopper(req, shopper)
  next()
}
