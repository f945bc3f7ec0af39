import type { MedusaContainer } from "@medusajs/framework/types"
import type { CartNotice, DeliveryArea } from "#contracts/cart/cart"
import type { StoredCart } from "#contracts/cart/stored-cart"
import { channelIslandAt } from "#contracts/delivery/postcode"
import { pricedGroupsOf, productIndex } from "#features/catalogue"
import { areaOf, deliveryOptions } from "#features/delivery"
import { currentShop } from "#features/settings"
import { vatRateOf, vatRates } from "#features/vat"
import { readPromotions } from "#medusa/tables/promotions"
import { mirror } from "#platform/mirrors"
import { readBuyer } from "./buyer"
import type { ShopTerms } from "./delivery-quotes"
import { type DiscountBasis, discountGoods } from "./discounts"
import { addressedAs, type FirstOrder, readFirstOrder } from "./first-order"
import { type PricedLine, priceLine } from "./rules/priced-line"
import { reviewLines } from "./rules/review-lines"

/** A cart's goods, priced before anything is known of their delivery. */
export interface Goods {
  shop: ShopTerms
  /** Its lines are before discounts. */
  basis: DiscountBasis
  /** At shelf prices, after discounts and before points: what delivery thresholds are measured on. */
  onShelf: PricedLine[]
  notices: CartNotice[]
  area: DeliveryArea | null
  /** Delivering them to the buyer's address would be an export. */
  isExport: boolean
  first: FirstOrder | null
}

// Every page prices the cart for its header, so the usual cart must ask the database nothing.
const automaticPromotions = mirror(["shop"], (container) => readPromotions(container, []))

/** The one reckoning of what the goods come to, for the header, the cart and the charge. */
export async function priceGoods(container: MedusaContainer, cart: StoredCart): Promise<Goods> {
  const { codes, addsTo } = cart.choices
  const first = addsTo && (await readFirstOrder(container, addsTo))
  const [promotions, buyer] = await Promise.all([
    codes.length ? readPromotions(container, codes) : automaticPromotions(),
    readBuyer(container, addressedAs(cart, first)),
  ])
  // Taken at one instant, since any of them can change while the quote is worked out.
  const shop = { ...currentShop(), vat: vatRates(), delivery: deliveryOptions() }
  const catalogue = productIndex.forGroups(pricedGroupsOf(buyer.customer))
  const { buyable, notices } = reviewLines(cart.lines, catalogue)

  // Not the index's rate, which lags while a change of VAT number is reaching every product.
  const lines = buyable.map((line) => priceLine(line, vatRateOf(line.entry.record, shop.vat)))
  const basis = { ids: shop.ids, buyer, promotions, lines }
  const { postcode } = buyer.details
  const area = first ? null : areaOf(postcode, shop.settings.areas)
  const isExport =
    shop.settings.details.vatNumber !== "" &&
    area?.surchargePence !== null &&
    !!channelIslandAt(postcode)
  const onShelf = await discountGoods(container, basis, lines)
  return { shop, basis, onShelf, notices, area, isExport, first }
}
