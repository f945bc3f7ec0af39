import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { Frame } from "../../../contracts/shop"
import { summarise } from "../../../domain/cart/stored-cart"
import { environment } from "../../../environment"
import { cartIdOf } from "../../../lib/requests"
import { deliveryTerms } from "../../../queries/shop-state"
import { readStoredCart } from "../../../queries/stored-cart"
import { LIVE_CATALOGUE } from "../../../search/live-catalogue"

export async function GET(req: MedusaRequest, res: MedusaResponse<Frame>): Promise<void> {
  const { shop, index } = req.scope.resolve(LIVE_CATALOGUE)
  const cart = await readStoredCart(req.scope, cartIdOf(req))
  res.json({
    shop: shop.settings.details,
    delivery: deliveryTerms(shop),
    payments: environment().PAYMENT_MODE,
    hasDemoData: shop.hasDemoData,
    cart: summarise(cart.lines, index),
  })
}
