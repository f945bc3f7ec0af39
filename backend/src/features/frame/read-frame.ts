import type { MedusaRequest } from "@medusajs/framework/http"
import type { Frame } from "#contracts/settings/frame"
import { hasDuty } from "#contracts/staff/roles"
import { readFavouriteIds, shopperOf } from "#features/accounts"
import { cartIdOf, readAddingTo, summariseCart } from "#features/cart"
import { productIndex } from "#features/catalogue"
import { deliveryTerms, shopDeliveryNote } from "#features/delivery"
import { currentLook } from "#features/look"
import { withWeekLink } from "#features/recipes"
import { currentShop, isOn } from "#features/settings"
import { navigationOf, siteFacts } from "#features/site"
import { readStoredCart } from "#medusa/tables/carts"
import { environment } from "#platform/environment"

export async function readFrame(req: MedusaRequest): Promise<Frame> {
  const shop = currentShop()
  const shopper = shopperOf(req)
  const [cart, favouriteIds] = await Promise.all([
    readStoredCart(req.scope, cartIdOf(req)),
    shopper ? readFavouriteIds(req.scope, shopper.accountId) : [],
  ])
  const site = siteFacts(req.scope)
  return {
    shop: shop.settings.details,
    navigation: withWeekLink(navigationOf(site, shop.settings.links), cart),
    look: currentLook().page,
    delivery: deliveryTerms(),
    deliveryNote: shopDeliveryNote(productIndex.hasColdGoods()),
    payments: environment().PAYMENT_MODE,
    hasDemoData: shop.hasDemoData,
    categories: productIndex.listedCategories().map(({ name, slug }) => ({ name, slug })),
    hasClearance: productIndex.hasClearance(),
    usesYouTube: isOn("videos") || isOn("live"),
    hasVideos: (isOn("videos") && site.has.video()) || (isOn("live") && site.has.session()),
    cart: await summariseCart(req.scope, cart),
    addingTo: await readAddingTo(req.scope, cart),
    account: shopper && {
      email: shopper.email,
      name: shopper.name,
      verified: shopper.verified,
      isStaff: shopper.staffId !== null,
      moderates: hasDuty(shopper.staffRole, "editing"),
      favouriteIds,
    },
  }
}
