import type { ProductCard } from "#contracts/catalogue/product"
import { isCold, type Temperature } from "#contracts/catalogue/temperature"
import { carriedBy } from "#contracts/delivery/cold-chain"
import { currentShop } from "#features/settings"
import { vatRates } from "#features/vat"
import { deliveryOptions } from "./read-options"
import { briefCharge, chargeNotes, type ChargeTerms } from "./rules/charge-notes"

function termsFor(shippingProfileId: string | null, temperature: Temperature): ChargeTerms {
  const { ids, settings } = currentShop()
  const wanted = shippingProfileId ?? ids.shippingProfileId
  return {
    options: deliveryOptions().filter(
      (option) => option.profileId === wanted && carriedBy(option).includes(temperature),
    ),
    areas: settings.areas,
    vatRate: vatRates().standard.rate,
  }
}

/** For goods of the shop's own shipping profile. */
export function shopDeliveryNote(sellsColdGoods: boolean): string {
  const cold = sellsColdGoods ? [termsFor(null, "chilled"), termsFor(null, "frozen")] : []
  return briefCharge(termsFor(null, "ambient"), cold)
}

export function productDeliveryNotes(
  shippingProfileId: string | null,
  card: ProductCard,
): string[] {
  return chargeNotes(termsFor(shippingProfileId, card.temperature), {
    isWaived: card.promotions.includes("freeDelivery"),
    isCold: isCold(card),
  })
}
