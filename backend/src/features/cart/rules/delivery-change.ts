import type { CartView, DeliveryChange, DeliveryChoice } from "#contracts/cart/cart"
import { describeExtras, extraPenceOf } from "#contracts/cart/delivery-charge"
import type { DeliveryCharge, DeliveryShown } from "#contracts/cart/stored-cart"
import { formatPence, formatRoundPence } from "#contracts/common/money"
import { formatSlot, FULL } from "#contracts/delivery/slot"

type Quoted = Pick<CartView, "deliveryChoices" | "deliveryId">

function chargeOf({ deliveryChoices, deliveryId }: Quoted): DeliveryCharge | null {
  const choice = deliveryChoices.find(({ id }) => id === deliveryId)
  if (!choice || choice.chargePence === null) return null
  const surchargePence = extraPenceOf(choice)
  return { id: choice.id, name: choice.name, pence: choice.chargePence, surchargePence }
}

/** Moves the record on to this quote. The charge for the shopper's own choice is kept while it is denied. */
export function followDelivery(
  shown: DeliveryShown | null,
  quoted: Quoted,
  wantedId: string | null,
): DeliveryShown | null {
  const now = chargeOf(quoted)
  if (!now) return shown
  if (!shown) return { before: null, now }
  if (now.id === shown.now.id && now.pence === shown.now.pence) return shown
  const stillDenied = shown.before?.id === wantedId && ![shown.now.id, now.id].includes(wantedId)
  return { before: stillDenied ? shown.before : shown.now, now }
}

function costs({ pence }: DeliveryCharge): string {
  return pence ? formatPence(pence) : "free"
}

function oldAndNew(before: DeliveryCharge | null, now: DeliveryCharge): string {
  if (!before || before.pence === now.pence) return `It is ${costs(now)}.`
  return `Delivery was ${costs(before)} and is now ${costs(now)}.`
}

function whyDenied(name: string, choice: DeliveryChoice | undefined): string {
  if (!choice) return `${name} is no longer offered for this order`
  const { availableFromPence, shortfallPence, ruledOut, needsPostcode } = choice
  if (ruledOut) return `${name} ${ruledOut.reason}`
  if (needsPostcode) return `${name} needs your postcode`
  if (!availableFromPence || !shortfallPence) return `${name} is not offered for these goods`
  return `${name} needs ${formatRoundPence(availableFromPence)} of goods and you are ${formatPence(shortfallPence)} short`
}

function whyDearer(
  before: DeliveryCharge,
  now: DeliveryCharge,
  quoted: Quoted,
  goods: number,
): string {
  const choice = quoted.deliveryChoices.find(({ id }) => id === now.id)
  const freeFromPence = choice?.freeFromPence ?? 0
  const lostFree = before.pence === before.surchargePence && now.pence > now.surchargePence
  const reasons = [
    lostFree &&
      goods < freeFromPence &&
      ` It is free from ${formatRoundPence(freeFromPence)} of goods, and you are ${formatPence(freeFromPence - goods)} short.`,
    choice &&
      now.surchargePence > before.surchargePence &&
      ` That includes ${describeExtras(choice)}.`,
  ]
  return reasons.filter(Boolean).join("")
}

/** What to tell the shopper, unless the delivery is the one they had and costs no more. */
export function describeDeliveryChange(
  shown: DeliveryShown | null,
  quoted: Quoted & Pick<CartView, "goodsPence">,
  wantedId: string | null,
): DeliveryChange | null {
  const now = chargeOf(quoted)
  if (!now) return null
  const before = shown?.before ?? null
  const choiceOf = (id: string): DeliveryChoice | undefined =>
    quoted.deliveryChoices.find((choice) => choice.id === id)

  // A shopper who never chose had the shop's first option, and can lose that too.
  const ownId = wantedId ?? before?.id ?? now.id
  const own = choiceOf(ownId)
  if (ownId !== now.id && (own?.chargePence ?? null) === null) {
    const was = before?.id === ownId ? before : null
    const why = whyDenied(own?.name ?? was?.name ?? "The delivery that you chose", own)
    return {
      kind: "replaced",
      message: `${why}, so we have switched to ${now.name}. ${oldAndNew(was, now)}`,
    }
  }
  if (before && before.id !== now.id) {
    const why = wantedId ? "again, so we have switched back" : "now, so we have switched"
    return {
      kind: "restored",
      message: `${now.name} is available ${why} to it. ${oldAndNew(before, now)}`,
    }
  }
  if (!before || before.pence >= now.pence) return null
  const why = whyDearer(before, now, quoted, quoted.goodsPence)
  return {
    kind: "dearer",
    message: `${now.name} was ${costs(before)} and is now ${costs(now)}.${why}`,
  }
}

/** A slot that has gone is never swapped for another: the shopper must be in for it. */
export function whySlotLost(
  { hasSlots, slots }: DeliveryChoice,
  slotId: string | null,
): string | null {
  const slot = slots.find(({ id }) => id === slotId)
  if (!hasSlots || !slotId || slot?.unavailable === null) return null
  const [day = "", from = "", to = ""] = slotId.match(/[\d-]{10}|\d\d:\d\d/g) ?? []
  const fate = !slot
    ? "can no longer be booked"
    : slot.unavailable === FULL
      ? "is now full"
      : "is after the date on some of your goods"
  return `${formatSlot({ day, from, to })} ${fate}. Please choose another time.`
}
