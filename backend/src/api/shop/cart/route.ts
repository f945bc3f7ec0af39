import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { CartView } from "#contracts/cart/cart"
import { cartChoicesSchema } from "#contracts/cart/inputs"
import { cartIdOf, makeChoices, quoteCart } from "#features/cart"
import { readStoredCart } from "#medusa/tables/carts"
import { parseOrRefuse } from "#platform/refusal"

export async function GET(req: MedusaRequest, res: MedusaResponse<CartView>): Promise<void> {
  const cart = await readStoredCart(req.scope, cartIdOf(req))
  res.json((await quoteCart(req.scope, cart)).view)
}

export async function POST(req: MedusaRequest, res: MedusaResponse<CartView>): Promise<void> {
  const cart = await makeChoices(
    req.scope,
    cartIdOf(req),
    parseOrRefuse(cartChoicesSchema, req.body),
  )
  res.json((await quoteCart(req.scope, cart)).view)
}
