import type { MedusaContainer } from "@medusajs/framework/types"
import type { DeliveryChoice } from "../contracts/cart"
import type { Discount } from "../domain/cart/priced-line"
import { toTaxedLine } from "../domain/cart/priced-line"
import type { DeliveryOption } from "../domain/delivery/delivery-option"
import { deliveryPriceAt, toTerms } from "../domain/delivery/delivery-option"
import { estimateDelivery } from "../domain/delivery/estimate"
import { deliveryVatRate, goodsPence } from "../domain/money/breakdown"
import { sum, toPence, withVat } from "../domain/money/pence"
import type { DiscountBasis } from "./discounts"
import { discountDelivery } from "./discounts"
import type { ShopState } from "./shop-state"

export interface DeliveryQuote {
  option: DeliveryOption
  choice: DeliveryChoice
  discounts: Discount[]
}

/** Prices each delivery option that can carry these goods. */
export function quoteDelivery(
  container: MedusaContainer,
  shop: ShopState,
  basis: DiscountBasis,
  surchargePence: number,
): Promise<DeliveryQuote[]> {
  const { lines } = basis
  const taxed = lines.map(toTaxedLine)
  const goods = goodsPence(taxed)
  const waived = lines.some(({ entry }) => entry.card.promotions.includes("freeDelivery"))
  const carriers = shop.delivery.filter(({ profileId }) =>
    lines.every(
      ({ entry }) => (entry.record.shippingProfileId ?? shop.ids.shippingProfileId) === profileId,
    ),
  )
  return Promise.all(
    carriers.map(async (option) => {
      const terms = toTerms(option, shop.vat.standard.rate)
      const price = deliveryPriceAt(option, goods)
      const pence = price && !waived ? toPence(withVat(price, deliveryVatRate(taxed))) : 0
      const discounts = await discountDelivery(container, basis, option, pence)
      // The surcharge is added last, because no code or free-delivery item waives it.
      const surcharge = option.collection ? 0 : surchargePence
      const chargePence =
        price && toPence(pence / 100 - sum(discounts.map(({ pounds }) => pounds))) + surcharge
      const shortfallPence = Math.max(0, (terms.availableFromPence ?? 0) - goods)
      const estimate = estimateDelivery(option.time, new Date(), shop.settings.closedDays)
      return { option, discounts, choice: { ...terms, chargePence, shortfallPence, estimate } }
    }),
  )
}

/** The shopper's choice while it can be had, and otherwise the shop's first that can, delivery before collection. */
export function chosenDelivery(
  quotes: DeliveryQuote[],
  wantedId: string | null,
): DeliveryQuote | null {
  const available = quotes.filter(({ choice }) => choice.chargePence !== null)
  return (
    available.find(({ option }) => option.id === wantedId) ??
    available.find(({ option }) => !option.collection) ??
    available[0] ??
    null
  )
}
