import { substitutePackId } from "#contracts/catalogue/pack-id"
import { worthOfGrams } from "#contracts/catalogue/weighed"
import { roundHalfUp, vatWithin } from "#contracts/common/pence"
import type { SoldLine } from "#contracts/orders/sale"
import { creditOfUnits } from "./credits"
import type { PickChange, Substitute } from "./events"
import { newId } from "./order"
import type { Credit, LineState } from "./state"

/** A pack at the price that this shopper would be asked for it. */
export type OfferedPack = Omit<
  SoldLine,
  | "id"
  | "quantity"
  | "totalPence"
  | "paidPence"
  | "vatPence"
  | "pointsSpent"
  | "substitutable"
  | "date"
> &
  Pick<Substitute, "allergens">

export interface Swap {
  pack: OfferedPack
  /** How many of the ordered units it stands in for, and how many of it there are. */
  replaces: number
  quantity: number
  grams: number | null
}

/** What a picker found of one line. Whatever is neither found nor swapped is short. */
export interface Found {
  units: number
  grams: number | null
  swap: Swap | null
}

export interface SettledLine {
  changes: PickChange[]
  credits: Credit["lines"]
  substitute: Substitute | null
}

/** Before discounts. */
function ceilingOf({ totalPence, quantity }: LineState, units: number): number {
  return (totalPence * units) / quantity
}

/** The lower of the two prices. Where both are weighed, that is the lower price per kg. */
function shelfPenceOf(line: LineState, { pack, replaces, quantity, grams }: Swap): number {
  const asked = pack.weighed ? worthOfGrams(pack.weighed, grams ?? 0) : pack.pricePence * quantity
  if (!line.weighed) return asked
  const weight = pack.weighed ? (grams ?? 0) : line.weighed.stepGrams * replaces
  return Math.min(asked, worthOfGrams(line.weighed, weight))
}

/** A share of what the line now stands at, which an earlier weighing may have lowered. */
function shareFor(line: LineState, units: number, shelfPence: number): number {
  const charged = ceilingOf(line, units) * line.weighedShare
  return shelfPence < charged ? shelfPence / charged : 1
}

function without(line: LineState, credit: Credit["lines"][number]): LineState {
  const { units, pence, vatPence } = line.left
  return {
    ...line,
    pointsLeft: units && line.pointsLeft * (1 - credit.units / units),
    left: {
      units: units - credit.units,
      pence: pence - credit.pence,
      vatPence: vatPence - credit.vatPence,
    },
  }
}

/** It is charged as a share of what was paid, so the shopper keeps any offer. */
function substituteFor(line: LineState, swap: Swap, position: number): Substitute {
  const { pack, replaces, quantity, grams } = swap
  const share = shareFor(line, replaces, shelfPenceOf(line, swap))
  const credit = creditOfUnits(line, replaces)
  const paidPence = roundHalfUp(credit.pence * share)
  return {
    ...pack,
    ...{ id: newId("ordli"), packId: substitutePackId(pack.packId, position), replaces: line.id },
    ...{ quantity, date: null, substitutable: false, weighedGrams: pack.weighed && grams },
    ...{ pricePence: Math.round(paidPence / quantity), totalPence: paidPence, paidPence },
    vatPence: roundHalfUp(vatWithin(paidPence, pack.vatRate)),
    pointsSpent: 0,
    pointsCarried: (line.pointsLeft - without(line, credit).pointsLeft) * share,
  }
}

/** A substitute that is weighed again keeps the rate that it was charged at, which its own may be above. */
function shelfPenceAt(line: LineState, units: number, grams: number): number {
  if (line.replaces) return (ceilingOf(line, 1) * line.weighedShare * grams) / line.grams
  return line.weighed ? worthOfGrams(line.weighed, grams) : ceilingOf(line, units)
}

function settleWeight(
  line: LineState,
  units: number,
  grams: number,
): Omit<SettledLine, "substitute"> {
  const kept = shareFor(line, units, shelfPenceAt(line, units, grams))
  const whole = creditOfUnits(line, units)
  const pence = whole.pence - roundHalfUp(whole.pence * kept)
  const vatPence = pence && roundHalfUp((whole.vatPence * pence) / whole.pence)
  const share = whole.units && ((1 - kept) * whole.units) / line.left.units
  const givesBack = pence > 0 || share * line.pointsLeft > 0
  return {
    changes: [
      { kind: "weighed", lineId: line.id, units, pence, grams, share: kept * line.weighedShare },
    ],
    credits: givesBack
      ? [{ lineId: line.id, units: 0, pence, vatPence, returned: false, share }]
      : [],
  }
}

/** What goes back for one line, of which `wanted` were to be picked. `position` is for its substitute's pack id. */
export function settleLine(
  before: LineState,
  wanted: number,
  { units, grams, swap }: Found,
  position: number,
): SettledLine {
  const settled: SettledLine = { changes: [], credits: [], substitute: null }
  let line = before
  const creditUnits = (units: number): number => {
    const credit = creditOfUnits(line, units)
    if (credit.units > 0) settled.credits.push(credit)
    line = without(line, credit)
    return credit.pence
  }
  if (swap) {
    const substitute = (settled.substitute = substituteFor(line, swap, position))
    settled.changes.push({
      ...{ kind: "swapped", lineId: line.id, units: swap.replaces, substituteId: substitute.id },
      pence: creditUnits(swap.replaces) - substitute.paidPence,
    })
  }
  const short = wanted - units - (swap?.replaces ?? 0)
  if (short > 0)
    settled.changes.push({
      kind: "short",
      lineId: line.id,
      units: short,
      pence: creditUnits(short),
    })
  if (line.weighed && units > 0 && grams !== null) {
    const { changes, credits } = settleWeight(line, units, grams)
    settled.changes.push(...changes)
    settled.credits.push(...credits)
  }
  return settled
}
