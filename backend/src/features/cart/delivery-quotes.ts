import type { MedusaContainer } from "@medusajs/framework/types"
import type { DeliveryChoice } from "#contracts/cart/cart"
import { penceLessVat, sum, toPence, withVat } from "#contracts/common/pence"
import { type DeliveryOption, deliveryPriceAt, estimateDelivery, toTerms } from "#features/delivery"
import type { Shop } from "#features/settings"
import { deliveryVatRate, goodsPence, type VatRates } from "#features/vat"
import { type DiscountBasis, discountDelivery } from "./discounts"
import { type Discount, type PricedLine, toTaxedLine } from "./rules/priced-line"
import { whyTooSlow } from "./rules/too-slow"

export interface ShopTerms extends Shop {
  vat: VatRates
  delivery: DeliveryOption[]
}

export interface DeliveryQuote {
  option: DeliveryOption
  choice: DeliveryChoice
  discounts: Discount[]
  /** It takes the goods out of the UK, so neither they nor it bear VAT. */
  isExport: boolean
}

export interface Destination {
  surchargePence: number
  isExport: boolean
}

/** A delivery price holds VAT at the rates of the goods, which an export does not pay. */
export function deliveryPence(pence: number, shelfLines: PricedLine[], isExport: boolean): number {
  return isExport ? penceLessVat(pence, deliveryVatRate(shelfLines.map(toTaxedLine))) : pence
}

/** Prices each delivery option that can carry these goods, which are given at shelf prices. */
export function quoteDelivery(
  container: MedusaContainer,
  shop: ShopTerms,
  basis: DiscountBasis,
  destination: Destination,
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
      const isExport = destination.isExport && !option.collection
      const listed = price && !waived ? toPence(withVat(price, deliveryVatRate(taxed))) : 0
      const pence = deliveryPence(listed, lines, isExport)
      const discounts = await discountDelivery(container, basis, option, pence)
      // The surcharge is added last, because no code or free-delivery item waives it.
      const surcharge = option.collection ? 0 : destination.surchargePence
      const chargePence =
        price && toPence(pence / 100 - sum(discounts.map(({ pounds }) => pounds))) + surcharge
      const shortfallPence = Math.max(0, (terms.availableFromPence ?? 0) - goods)
      const estimate = estimateDelivery(option.time, new Date(), shop.settings.closedDays)
      const tooSlow = whyTooSlow(lines, estimate)
      const choice = {
        ...{ ...terms, chargePence, shortfallPence, estimate },
        ...(tooSlow && { tooSlow, chargePence: null, shortfallPence: 0 }),
      }
      return { option, discounts, isExport, choice }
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
