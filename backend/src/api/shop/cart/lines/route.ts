import { cartIdOf, changeLines } from "#features/cart"
import { handle } from "#platform/handle"

export const POST = handle("POST /shop/cart/lines", (req) => {
  const { changes } = req.input()
  return changeLines(req.scope, cartIdOf(req), changes)
})
