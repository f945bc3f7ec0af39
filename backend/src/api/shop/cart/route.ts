import { cartIdOf, makeChoices, showCart } from "#features/cart"
import { profileOf } from "#features/labels"
import { readStoredCart } from "#medusa/tables/carts"
import { handle } from "#platform/handle"

export const GET = handle("GET /shop/cart", async (req) => {
  const cart = await readStoredCart(req.scope, cartIdOf(req))
  return showCart(req.scope, cart, profileOf(req))
})

export const POST = handle("POST /shop/cart", async (req) => {
  const cart = await makeChoices(req.scope, cartIdOf(req), req.input())
  return showCart(req.scope, cart, profileOf(req))
})
