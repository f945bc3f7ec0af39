import type { MedusaRequest } from "@medusajs/framework/http"
import type { SignedIn } from "#contracts/accounts/account"
import { CART_HEADER, LOGIN_HEADER } from "#contracts/common/refusal"
import type { AllergenProfile } from "#contracts/labels/allergen-profile"
import { PROFILE_HEADER, readProfile } from "#contracts/labels/allergen-profile"
import { Refusal } from "./refusal"
import { digest } from "./tokens"

const shoppers = new WeakMap<object, SignedIn>()

export function noteShopper(req: MedusaRequest, shopper: SignedIn): void {
  shoppers.set(req, shopper)
}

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

/** The storefront read this from the browser's signed cookie, where no account's cart is ever put. */
export function guestCartIdOf(req: MedusaRequest): string | null {
  return req.get(CART_HEADER) || null
}

export function cartIdOf(req: MedusaRequest): string | null {
  return shopperOf(req)?.cartId ?? guestCartIdOf(req)
}

export function profileOf(req: MedusaRequest): AllergenProfile {
  return readProfile(req.get(PROFILE_HEADER))
}

export function searchParamsOf(req: MedusaRequest): URLSearchParams {
  return new URL(req.originalUrl, "http://backend").searchParams
}

/** PostgreSQL refuses text with a NUL in it, and no id or slug has one. */
export function paramOf(req: Pick<MedusaRequest, "params">, name: string): string {
  return (req.params[name] ?? "").replaceAll("\0", "")
}

/** What a visitor can show to prove that an order is theirs. */
export interface Claim {
  cartId: string | null
  key: string | null
  shopper: SignedIn | null
}

export function claimOf(req: MedusaRequest): Claim {
  return {
    cartId: guestCartIdOf(req),
    key: searchParamsOf(req).get("key"),
    shopper: shopperOf(req),
  }
}
