import type { Breakdown, RateShare } from "#contracts/common/breakdown"
import { allocate, roundHalfUp, sum } from "#contracts/common/pence"

type Part = RateShare["goods"]

const KINDS = ["goods", "delivery"] as const

/** What has been charged and not yet credited, by rate. */
function uncredited(invoice: Breakdown, credits: Breakdown[]): RateShare[] {
  return invoice.rates.map((share) => {
    const given = credits.flatMap(({ rates }) => rates.filter(({ rate }) => rate === share.rate))
    const left = (kind: (typeof KINDS)[number]): Part => ({
      grossPence: share[kind].grossPence - sum(given.map((credit) => credit[kind].grossPence)),
      vatPence: share[kind].vatPence - sum(given.map((credit) => credit[kind].vatPence)),
    })
    return { rate: share.rate, goods: left("goods"), delivery: left("delivery") }
  })
}

/**
 * Splits a refund by rate. Goods at `goodsRate` are credited first, when it is known what the
 * refund is for, and anything else pro rata. It is always a share of what is left, so the last
 * credit note brings every figure of the invoice to exactly nothing.
 */
export function creditFor(
  invoice: Breakdown,
  earlier: Breakdown[],
  pence: number,
  goodsRate?: number,
): Breakdown {
  const left = uncredited(invoice, earlier)
  const parts = left.flatMap((share) => KINDS.map((kind) => share[kind]))
  const first = left.find(({ rate }) => rate === goodsRate)?.goods
  const direct = parts.map((part) => (part === first ? Math.min(pence, part.grossPence) : 0))
  const spread = allocate(
    pence - sum(direct),
    parts.map((part, index) => part.grossPence - (direct[index] ?? 0)),
  )
  const credit = (part: Part): Part => {
    const index = parts.indexOf(part)
    const grossPence = (direct[index] ?? 0) + (spread[index] ?? 0)
    return {
      grossPence,
      vatPence: grossPence && roundHalfUp((part.vatPence * grossPence) / part.grossPence),
    }
  }
  const rates = left
    .map(({ rate, goods, delivery }) => ({
      rate,
      goods: credit(goods),
      delivery: credit(delivery),
    }))
    .filter(({ goods, delivery }) => goods.grossPence + delivery.grossPence > 0)
  const vatPence = sum(rates.map(({ goods }) => goods.vatPence))
  const deliveryPence = sum(rates.map(({ delivery }) => delivery.grossPence))
  return {
    subtotalPence: pence - deliveryPence - vatPence,
    discountPence: 0,
    vatPence,
    deliveryPence,
    totalPence: pence,
    rates,
    ...(invoice.untaxed && { untaxed: invoice.untaxed }),
  }
}
