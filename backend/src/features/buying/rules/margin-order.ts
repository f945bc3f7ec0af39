import type { MarginFigures, MarginSort } from "#contracts/buying/margins"

type Rank = (line: MarginFigures) => number | null

function most(value: number | null): number | null {
  return value === null ? null : -value
}

/** The lowest rank is listed first. A later one settles ties. */
const RANKS: Record<MarginSort, Rank[]> = {
  sales: [({ salesPence }) => -(salesPence ?? 0), ({ units }) => -units],
  mostSold: [({ units }) => -units],
  leastSold: [({ units }) => units],
  margin: [({ marginPence }) => most(marginPence)],
  leastMargin: [({ marginPercent }) => marginPercent],
  waste: [({ wastedPence }) => -(wastedPence ?? 0), ({ wastedUnits }) => -wastedUnits],
  countLoss: [({ countedPence }) => countedPence ?? 0, ({ countedUnits }) => countedUnits],
  name: [],
}

/** Lines that tie keep their order, and an unknown margin comes last. */
export function sortLines<Line extends MarginFigures>(lines: Line[], sort: MarginSort): Line[] {
  return lines.toSorted((a, b) => {
    for (const rank of RANKS[sort]) {
      const [first, second] = [rank(a) ?? Infinity, rank(b) ?? Infinity]
      if (first !== second) return first < second ? -1 : 1
    }
    return 0
  })
}
