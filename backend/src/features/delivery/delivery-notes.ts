import type { ProductCard } from "#contracts/catalogue/product"
import { isCold, type Temperature } from "#contracts/catalogue/temperature"
import { carriedBy } from "#contracts/delivery/cold-chain"
import { currentShop } from "#features/settings"
import { vatRates } from "#features/vat"
import { lastResult } from "#platform/rules/last-result"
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

const notesUnder = lastResult((..._terms: object[]) => new Map<string, string[]>())

/** Every page shows some, so each is worded once for as long as all that `termsFor` reads stands. */
function worded(goods: unknown[], word: () => string[]): string[] {
  const [known, key] = [notesUnder(currentShop(), deliveryOptions(), vatRates()), goods.join()]
  const notes = known.get(key) ?? word()
  known.set(key, notes)
  return notes
}

/** For goods of the shop's own shipping profile. */
export function shopDeliveryNote(sellsColdGoods: boolean): string {
  return worded([sellsColdGoods], () => {
    const cold = sellsColdGoods ? [termsFor(null, "chilled"), termsFor(null, "frozen")] : []
    return [briefCharge(termsFor(null, "ambient"), cold)]
  }).join()
}

export function productDeliveryNotes(
  shippingProfileId: string | null,
  card: ProductCard,
): string[] {
  const isWaived = card.promotions.includes("freeDelivery")
  return worded([shippingProfileId, card.temperature, isWaived], () =>
    chargeNotes(termsFor(shippingProfileId, card.temperature), { isWaived, isCold: isCold(card) }),
  )
}
