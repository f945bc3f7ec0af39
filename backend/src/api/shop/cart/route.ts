import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { CartView } from "../../../contracts/cart"
import { cartChoicesSchema } from "../../../contracts/cart-commands"
import { parseOrRefuse } from "../../../lib/refusal"
import { cartIdOf } from "../../../lib/requests"
import { quoteCart } from "../../../queries/quote"
import { readStoredCart } from "../../../queries/stored-cart"
import { makeChoices } from "../../../workflows/cart/change-cart"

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
