import type { MedusaRequest } from "@medusajs/framework/http"
import { CART_HEADER } from "../contracts/refusal"

/** The storefront read this from the shopper's signed cookie. */
export function cartIdOf(req: MedusaRequest): string | null {
  return req.get(CART_HEADER) || null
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
}

export function claimOf(req: MedusaRequest): Claim {
  return { cartId: cartIdOf(req), key: searchParamsOf(req).get("key") }
}
