import { isDeepStrictEqual } from "node:util"
import type { MedusaContainer } from "@medusajs/framework/types"
import type { CartChangeResult } from "#contracts/cart/cart"
import type { AddsTo } from "#contracts/cart/stored-cart"
import { readStoredCart } from "#medusa/tables/carts"
import { withCartLock } from "./cart-lock"
import { refuseIfPaid } from "./change-cart"
import { summariseCart } from "./summary"
import { writeCart } from "./write-cart"

/** Says which order the cart is for, or with null that it is an order of its own. Its goods stay. */
export async function setAddsTo(
  container: MedusaContainer,
  cartId: string | null,
  addsTo: AddsTo | null,
): Promise<CartChangeResult> {
  const cart = await withCartLock(container, cartId, async (container) => {
    const cart = await readStoredCart(container, cartId)
    if (isDeepStrictEqual(cart.choices.addsTo, addsTo)) return cart
    await refuseIfPaid(container, cart)
    const choices = { ...cart.choices, addsTo, deliveryShown: null }
    return { ...cart, choices, id: await writeCart(container, cart, { choices }) }
  })
  const guestCartId = cart.accountId ? null : cart.id
  return { guestCartId, cart: await summariseCart(container, cart), refusals: [] }
}
