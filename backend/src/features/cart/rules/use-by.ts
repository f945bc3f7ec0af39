import { type DayRange, formatDate } from "#contracts/common/dates"
import type { PricedLine } from "./priced-line"

const MOST_NAMED = 3

/** Completes "It …", if these goods could arrive after their use-by. */
export function whyTooSlow(lines: PricedLine[], estimate: DayRange | null): string | undefined {
  const spoilt = lines.flatMap(({ variant: { useBy }, entry }) =>
    estimate && useBy && useBy < estimate.to
      ? `${entry.card.name} (${formatDate(useBy, "prose")})`
      : [],
  )
  if (spoilt.length === 0) return undefined
  const others = spoilt.length - MOST_NAMED
  const named = [...spoilt.slice(0, MOST_NAMED), ...(others > 0 ? [`${others} more`] : [])]
  return `may arrive after the use-by date of ${new Intl.ListFormat("en-GB").format(named)}`
}
