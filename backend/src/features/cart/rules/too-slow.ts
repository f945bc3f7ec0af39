import type { DayRange } from "#contracts/common/dates"
import { unitsArriving } from "#features/stock"
import type { PricedLine } from "./priced-line"

const MOST_NAMED = 3

/** Completes "It …", if the shop has too few of something that would still be in date on arrival. */
export function whyTooSlow(lines: PricedLine[], estimate: DayRange | null): string | undefined {
  const spoilt = lines.flatMap(({ variant: { lasting = [] }, entry, quantity }) => {
    const most = estimate ? unitsArriving(lasting, estimate.to) : Infinity
    if (quantity <= most) return []
    return most > 0 ? `all but ${most} of ${entry.card.name}` : entry.card.name
  })
  if (spoilt.length === 0) return undefined
  const others = spoilt.length - MOST_NAMED
  const named = [...spoilt.slice(0, MOST_NAMED), ...(others > 0 ? [`${others} more`] : [])]
  return `may arrive after the date on ${new Intl.ListFormat("en-GB").format(named)}`
}
