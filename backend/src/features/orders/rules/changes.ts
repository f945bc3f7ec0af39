import { sum } from "#contracts/common/pence"
import { describeAllergens } from "#contracts/labels/describe-allergens"
import { describeWeighing, type OrderChange, type SubstituteView } from "#contracts/orders/changes"
import { describeUnits } from "#contracts/orders/order"
import type { OrderedLine } from "#contracts/orders/ordered-line"
import type { PickChange } from "./events"
import { someOf } from "./goods"
import type { Standing } from "./money"
import { byId, type Credit, type FinishedPick, type LineState } from "./state"

export function toOrderedLine(line: OrderedLine): OrderedLine {
  const { packId, slug, name, brand, nativeName, nativeLanguage, size, weighed } = line
  const { picture, ageRestricted, temperature, substitutable, quantity, pricePence, totalPence } =
    line
  return {
    ...{ packId, slug, name, brand, nativeName, nativeLanguage, size, weighed },
    ...{ picture, ageRestricted, temperature, substitutable, quantity, pricePence, totalPence },
  }
}

function toSubstituteView(line: LineState): SubstituteView {
  const { allergens, weighedGrams } = line
  return { ...toOrderedLine(line), allergens: describeAllergens(allergens), weighedGrams }
}

export function goodsOf({ state }: Standing, lineId: string, units?: number): string {
  const line = byId(state.lines, lineId)
  return describeUnits(someOf(line, units ?? line.quantity))
}

export function outcomeOf(order: Standing, change: PickChange): string {
  if (change.kind === "short") return "Not available"
  if (change.kind === "swapped") return `Swapped for ${goodsOf(order, change.substituteId)}`
  return describeWeighing(byId(order.state.lines, change.lineId), change.grams)
}

/** "In place of 2 × Light Soy Sauce, 500 ml", or "" for a line that was ordered. */
export function standsInFor(order: Standing, lineId: string): string {
  const swap = order.state.picks
    .flatMap(({ changes }) => changes)
    .find((change) => change.kind === "swapped" && change.substituteId === lineId)
  return swap ? `In place of ${goodsOf(order, swap.lineId, swap.units)}` : ""
}

export function creditOfPick({ state }: Standing, { pickId }: FinishedPick): Credit | undefined {
  return state.credits.find(({ creditId }) => creditId === pickId)
}

/** Their pence add up to the pick's credit note, less the invoice for its substitutes. */
export function changesOf(order: Standing, pick: FinishedPick): OrderChange[] {
  const changes = pick.changes.map((change): OrderChange => ({
    kind: change.kind,
    goods: goodsOf(order, change.lineId, change.units),
    outcome: outcomeOf(order, change),
    substitute:
      change.kind === "swapped"
        ? toSubstituteView(byId(order.state.lines, change.substituteId))
        : null,
    pence: change.pence,
  }))
  const pence = sum(creditOfPick(order, pick)?.delivery.map((share) => share.pence) ?? [])
  const delivery = { goods: "Delivery", outcome: "There is nothing to send", substitute: null }
  return pence > 0 ? [...changes, { kind: "delivery", ...delivery, pence }] : changes
}

export function allChangesOf(order: Standing): OrderChange[] {
  return order.state.picks.flatMap((pick) => changesOf(order, pick))
}

/** Goods that reached their ceiling cost just what the shopper was shown, which is no news. */
export function isNews(order: Standing, pick: FinishedPick): boolean {
  const credit = creditOfPick(order, pick)
  return (
    pick.changes.some(({ kind }) => kind !== "weighed") ||
    (credit !== undefined && credit.pence + credit.points > 0)
  )
}

/** Each substitute comes straight after the line that it stands in for. */
export function linesAsPacked({ state }: Standing): LineState[] {
  const follow = (id: string | null): LineState[] =>
    state.lines
      .filter(({ replaces }) => replaces === id)
      .flatMap((line) => [line, ...follow(line.id)])
  return follow(null)
}
