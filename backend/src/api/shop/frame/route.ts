import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { Frame } from "#contracts/settings/frame"
import { readStoredCart } from "#medusa/tables/carts"
import { environment } from "#platform/environment"
import { shopperOf } from "../../../features/accounts/identify-shopper"
import { readFavouriteIds } from "../../../features/accounts/read-accounts"
import { cartIdOf } from "../../../features/cart/cart-of-request"
import { summarise } from "../../../features/cart/rules/stored-cart"
import { productIndex } from "../../../features/catalogue/product-index"
import { deliveryTerms } from "../../../features/delivery/read-options"
import { currentShop } from "../../../features/settings/current-shop"

export async function GET(req: MedusaRequest, res: MedusaResponse<Frame>): Promise<void> {
  const shop = currentShop()
  const shopper = shopperOf(req)
  const [cart, favouriteIds] = await Promise.all([
    readStoredCart(req.scope, cartIdOf(req)),
    shopper ? readFavouriteIds(req.scope, shopper.accountId) : [],
  ])
  res.json({
    shop: shop.settings.details,
    delivery: deliveryTerms(),
    payments: environment().PAYMENT_MODE,
    hasDemoData: shop.hasDemoData,
    cart: summarise(cart.lines, productIndex),
    account: shopper && {
      email: shopper.email,
      name: shopper.name,
      verified: shopper.verified,
      isStaff: shopper.staffId !== null,
      favouriteIds,
    },
  })
}
