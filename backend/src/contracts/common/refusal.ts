import type { Clash } from "./edit"

/** The body of every reply by which the backend turns a request down for a reason it expects. */
export interface RefusalBody {
  code:
    "invalid" | "signed_out" | "forbidden" | "not_found" | "changed" | "too_many" | "unavailable"
  message: string
  title?: string
  fields?: Record<string, string>
  clashes?: Clash[]
}

/** Sent by the storefront with each call to the backend's private /shop routes. */
export const SHOP_KEY_HEADER = "x-shop-key"
export const CART_HEADER = "x-cart-id"
export const LOGIN_HEADER = "x-login"
export const REQUEST_HEADER = "x-request-id"
