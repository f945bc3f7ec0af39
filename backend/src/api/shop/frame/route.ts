import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { Frame } from "../../../contracts/frame"
import { summarise } from "../../../domain/cart/stored-cart"
import { environment } from "../../../environment"
import { cartIdOf, shopperOf } from "../../../lib/requests"
import { readFavouriteIds } from "../../../queries/accounts"
import { deliveryTerms } from "../../../queries/shop-state"
import { readStoredCart } from "../../../queries/stored-cart"
import { LIVE_CATALOGUE } from "../../../search/live-catalogue"

export async function GET(req: MedusaRequest, res: MedusaResponse<Frame>): Promise<void> {
  const { shop, index } = req.scope.resolve(LIVE_CATALOGUE)
  const shopper = shopperOf(req)
  const [cart, favouriteIds] = await Promise.all([
    readStoredCart(req.scope, cartIdOf(req)),
    shopper ? readFavouriteIds(req.scope, shopper.accountId) : [],
  ])
  res.json({
    shop: shop.settings.details,
    delivery: deliveryTerms(shop),
    payments: environment().PAYMENT_MODE,
    hasDemoData: shop.hasDemoData,
    cart: summarise(cart.lines, index),
    account: shopper && {
      email: shopper.email,
      name: shopper.name,
      verified: shopper.verified,
      isStaff: shopper.staffId !== null,
      favouriteIds,
    },
  })
}
