import type { MedusaNextFunction, MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { SignedIn } from "#contracts/accounts/account"
import { LOGIN_HEADER } from "#contracts/common/refusal"
import { priceFor } from "#features/catalogue"
import { Refusal } from "#platform/refusal"
import { digest } from "#platform/tokens"
import { readLogin } from "./read-accounts"

/** A login that has ended is no error: whoever holds it is a guest again. */
export async function identifyShopper(
  req: MedusaRequest,
  _res: MedusaResponse,
  next: MedusaNextFunction,
): Promise<void> {
  const token = req.get(LOGIN_HEADER)
  const shopper = token && (await readLogin(req.scope, token))
  if (shopper) {
    shoppers.set(req, shopper)
    await priceFor(req.scope, shopper.accountId)
  }
  next()
}

const shoppers = new WeakMap<object, SignedIn>()

export function shopperOf(req: MedusaRequest): SignedIn | null {
  return shoppers.get(req) ?? null
}

export function requireShopper(req: MedusaRequest, message = "Please sign in first."): SignedIn {
  const shopper = shopperOf(req)
  if (!shopper) throw new Refusal({ code: "signed_out", message })
  return shopper
}

export function loginIdOf(req: MedusaRequest): string {
  return digest(req.get(LOGIN_HEADER) ?? "")
}
