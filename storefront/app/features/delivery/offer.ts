import type { CartView, DeliveryChoice } from "#contracts/cart/cart"
import { sum } from "#contracts/common/pence"

export const DELIVERY_ANCHOR = "delivery-options"
export const TIMES_ANCHOR = "delivery-times"

export interface Offer {
  choices: DeliveryChoice[]
  /** Missing while the cart cannot be paid for. */
  chosen?: DeliveryChoice
}

/** The backend prices delivery to an area that the shop does not serve, and refuses only at Pay. */
export function offerOf({ deliveryChoices, deliveryId, area }: CartView): Offer {
  const unserved = area?.surchargePence === null && {
    ...{ chargePence: null, shortfallPence: 0, slots: [] },
    ruledOut: { reason: `does not reach ${area.name}`, drop: [] },
  }
  const choices = deliveryChoices.map((choice) =>
    unserved && choice.kind !== "collection" ? { ...choice, ...unserved } : choice,
  )
  return {
    choices,
    chosen: choices.find(({ id, chargePence }) => id === deliveryId && chargePence !== null),
  }
}

export function dependsOnPostcode({ hasSpecialAreas, deliveryChoices }: CartView): boolean {
  return hasSpecialAreas || deliveryChoices.some(({ places }) => places)
}

/** Nothing can be chosen yet, and a postcode may be all that is missing. */
export function awaitsPostcode({ choices, chosen }: Offer): boolean {
  return !chosen && choices.some(({ needsPostcode, ruledOut }) => needsPostcode && !ruledOut)
}

/** How many items must go for the option to be had. 0 if it would still be refused without them. */
export function unitsToDrop(cart: CartView, choice: DeliveryChoice): number {
  const dropped = cart.lines.flatMap((line) => {
    const drop = choice.ruledOut?.drop.find(({ packId }) => packId === line.packId)
    return drop ? { ...line, units: line.quantity - drop.keep } : []
  })
  const pence = cart.goodsPence - sum(dropped.map(({ units, pricePence }) => units * pricePence))
  const grams = cart.parcel.grams - sum(dropped.map(({ units, grams }) => units * grams))
  const fits = pence >= (choice.availableFromPence ?? pence) && grams <= (choice.maxGrams ?? grams)
  return fits && !choice.needsPostcode ? sum(dropped.map(({ units }) => units)) : 0
}
