import { cartIdOf, setAddsTo } from "#features/cart"
import { handle } from "#platform/handle"

export const POST = handle("POST /shop/cart/stop-adding", async (req) => {
  await setAddsTo(req.scope, cartIdOf(req), null)
})
