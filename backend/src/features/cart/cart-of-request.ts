import type { MedusaRequest } from "@medusajs/framework/http"
import { CART_HEADER } from "#contracts/common/refusal"
import { shopperOf } from "#features/accounts"

/** The storefront read this from the browser's signed cookie, where no account's cart is ever put. */
export function guestCartIdOf(req: MedusaRequest): string | null {
  return req.get(CART_HEADER) || null
}

export function cartIdOf(req: MedusaRequest): string | null {
  return shopperOf(req)?.cartId ?? guestCartIdOf(req)
}
