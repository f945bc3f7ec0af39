import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { Frame } from "#contracts/settings/frame"
import { readStoredCart } from "#medusa/tables/carts"
import { environment } from "#platform/environment"
import { cartIdOf, shopperOf } from "#platform/requests"
import { readFavouriteIds } from "../../../features/accounts/read-accounts"
import { summarise } from "../../../features/cart/rules/stored-cart"
import { LIVE_CATALOGUE } from "../../../features/catalogue/live-catalogue"
import { deliveryTerms } from "../../../features/settings/shop-state"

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
