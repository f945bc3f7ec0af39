import type { Breakdown } from "#contracts/common/breakdown"
import { worthOfUnits } from "#contracts/common/money"
import { allocate, roundHalfUp, sum } from "#contracts/common/pence"
import type { Standing } from "./money"
import type { Credit, LineState } from "./state"

// Each is a share of what is left, so the last credit note brings every figure to exactly nothing.

export type CreditParts = Pick<Credit, "lines" | "delivery">
type CreditLine = Credit["lines"][number]

function vatIn(left: { pence: number; vatPence: number }, pence: number): number {
  return pence === left.pence ? left.vatPence : roundHalfUp((left.vatPence * pence) / left.pence)
}

export const MADE_AT_STRIPE = "Refunded at Stripe"

export function penceOf({ lines, delivery }: CreditParts): number {
  return sum([...lines, ...delivery].map(({ pence }) => pence))
}

export function creditOfUnits({ id, left }: LineState, units: number): CreditLine {
  const pence = worthOfUnits(left, units)
  const taken = Math.min(units, left.units)
  return { lineId: id, units: taken, pence, vatPence: vatIn(left, pence), returned: false }
}

/** `after` is a credit of the same line on the same note. */
export function creditOfAmount(
  { id, left }: LineState,
  pence: number,
  after?: CreditLine,
): CreditLine {
  const rest = {
    pence: left.pence - (after?.pence ?? 0),
    vatPence: left.vatPence - (after?.vatPence ?? 0),
  }
  return { lineId: id, units: 0, pence, vatPence: vatIn(rest, pence), returned: false }
}

export function deliveryLeftPence({ state }: Standing): number {
  return sum(state.deliveryLeft.map(({ pence }) => pence))
}

export function creditOfDelivery({ state }: Standing, pence: number): Credit["delivery"] {
  const shares = allocate(
    pence,
    state.deliveryLeft.map((left) => left.pence),
  )
  return state.deliveryLeft.flatMap((left, index) => {
    const share = shares[index] ?? 0
    return share > 0 ? { rate: left.rate, pence: share, vatPence: vatIn(left, share) } : []
  })
}

/** Whatever is in a return and has not been credited. */
export function creditOfReturns({ state }: Standing): CreditLine[] {
  return state.lines
    .filter(({ returned, returnsCredited, left }) => returned > returnsCredited && left.units > 0)
    .map((line) => ({
      ...creditOfUnits(line, line.returned - line.returnsCredited),
      returned: true,
    }))
}

export function returnedPence(order: Standing): number {
  return penceOf({ lines: creditOfReturns(order), delivery: [] })
}

export function creditOfRest(order: Standing): CreditParts {
  return {
    lines: order.state.lines
      .filter(({ left }) => left.units > 0 || left.pence > 0)
      .map(({ id, left }) => ({ lineId: id, ...left, returned: false })),
    delivery: creditOfDelivery(order, deliveryLeftPence(order)),
  }
}

/** Marks what has been returned as credited, for less than its worth or for nothing. */
export function creditOfReturnsAt(order: Standing, pence: number): CreditLine[] {
  const returns = creditOfReturns(order)
  const shares = allocate(
    pence,
    returns.map((line) => line.pence),
  )
  return returns.map((line, index) => {
    const share = shares[index] ?? 0
    return { ...line, pence: share, vatPence: share && vatIn(line, share) }
  })
}

/** For an amount that nobody has said more about: returned goods first, and then everything by value. */
export function creditProRata(order: Standing, pence: number): CreditParts {
  const returned = returnedPence(order)
  if (pence <= returned) return { lines: creditOfReturnsAt(order, pence), delivery: [] }
  const returns = creditOfReturns(order)
  const lines = order.state.lines.map((line) => ({
    line,
    after: returns.find(({ lineId }) => lineId === line.id),
  }))
  const [ofDelivery = 0, ...shares] = allocate(pence - returned, [
    deliveryLeftPence(order),
    ...lines.map(({ line, after }) => line.left.pence - (after?.pence ?? 0)),
  ])
  const reductions = lines.flatMap(({ line, after }, index) => {
    const share = shares[index] ?? 0
    return share > 0 ? creditOfAmount(line, share, after) : []
  })
  return { lines: [...returns, ...reductions], delivery: creditOfDelivery(order, ofDelivery) }
}

/** If the amount is all that is left of exactly one line, or of the delivery. */
export function creditOfOnlyMatch(order: Standing, pence: number): CreditParts | undefined {
  const matches: CreditParts[] = [
    ...order.state.lines.map((line) => ({
      lines: [creditOfAmount(line, line.left.pence)],
      delivery: [],
    })),
    { lines: [], delivery: creditOfDelivery(order, deliveryLeftPence(order)) },
  ].filter((parts) => penceOf(parts) === pence)
  return matches.length === 1 ? matches[0] : undefined
}

/** What an amount must be for: all that is left, or returned goods with or without the delivery. */
export function creditMatching(
  order: Standing,
  pence: number,
): (CreditParts & { reason: "whole" | "returned" }) | undefined {
  const [rest, returns] = [creditOfRest(order), creditOfReturns(order)]
  if (pence === penceOf(rest)) return { ...rest, reason: "whole" }
  if (returns.length === 0) return undefined
  const matches = [
    { lines: returns, delivery: [] },
    { lines: returns, delivery: rest.delivery },
    ...returns.map((line) => ({ lines: [line], delivery: [] })),
  ]
  const match = matches.find((parts) => penceOf(parts) === pence)
  return match && { ...match, reason: "returned" }
}

export function hasMixedRates({ state }: Standing): boolean {
  const rates = [
    ...state.lines.filter(({ left }) => left.pence > 0).map(({ vatRate }) => vatRate),
    ...state.deliveryLeft.filter(({ pence }) => pence > 0).map(({ rate }) => rate),
  ]
  return new Set(rates).size > 1
}

export function breakdownOf({ sale, state }: Standing, credit: CreditParts): Breakdown {
  const { breakdown } = sale
  const rateOf = new Map(state.lines.map(({ id, vatRate }) => [id, vatRate]))
  const total = (
    parts: { pence: number; vatPence: number }[],
  ): Breakdown["rates"][number]["goods"] => ({
    grossPence: sum(parts.map(({ pence }) => pence)),
    vatPence: sum(parts.map(({ vatPence }) => vatPence)),
  })
  const rates = [...new Set([...breakdown.rates.map(({ rate }) => rate), ...rateOf.values()])]
    .map((rate) => ({
      rate,
      goods: total(credit.lines.filter(({ lineId }) => rateOf.get(lineId) === rate)),
      delivery: total(credit.delivery.filter((share) => share.rate === rate)),
    }))
    .filter(({ goods, delivery }) => goods.grossPence + delivery.grossPence > 0)
  const goods = total(credit.lines)
  return {
    subtotalPence: goods.grossPence - goods.vatPence,
    discountPence: 0,
    vatPence: goods.vatPence,
    deliveryPence: total(credit.delivery).grossPence,
    totalPence: penceOf(credit),
    rates,
    ...(breakdown.untaxed && { untaxed: breakdown.untaxed }),
  }
}
