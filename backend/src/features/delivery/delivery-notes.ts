import { currentShop } from "#features/settings"
import { vatRates } from "#features/vat"
import { deliveryOptions } from "./read-options"
import { briefCharge, chargeNotes, type ChargeTerms } from "./rules/charge-notes"

function termsFor(shippingProfileId: string | null): ChargeTerms {
  const { ids, settings } = currentShop()
  const wanted = shippingProfileId ?? ids.shippingProfileId
  return {
    options: deliveryOptions().filter(({ profileId }) => profileId === wanted),
    areas: settings.areas,
    vatRate: vatRates().standard.rate,
  }
}

/** For goods of the shop's own shipping profile. */
export function shopDeliveryNote(): string {
  return briefCharge(termsFor(null))
}

export function productDeliveryNotes(
  shippingProfileId: string | null,
  isWaived: boolean,
): string[] {
  return chargeNotes(termsFor(shippingProfileId), isWaived)
}
