import type { ReactNode } from "react"
import type { MarginLine } from "#contracts/buying/margins"
import { formatPence } from "#contracts/common/money"
import { countOf, formatCount } from "../../lib/format"
import { Amount, packColumns } from "./pack-columns"

export function formatKnown(pence: number | null): string {
  return pence === null ? "Unknown" : formatPence(pence)
}

export function formatPercent(percent: number): string {
  return `${percent.toFixed(1).replace("-", "−")}%`
}

function unitsWorth(units: number, pence: number | null, words: string): ReactNode {
  if (!units && !pence) return "None"
  return <Amount note={words}>{formatKnown(pence)}</Amount>
}

export const MARGIN_COLUMNS = packColumns<MarginLine>(
  ({ id, isPack }) => (isPack ? id : null),
  [
    {
      heading: "Sold",
      cell: ({ units, tillUnits }) => (
        <Amount note={tillUnits !== 0 && `${formatCount(tillUnits)} at the till`}>
          {formatCount(units)}
        </Amount>
      ),
    },
    {
      heading: "Sales",
      cell: ({ salesPence, unpricedUnits }) => (
        <Amount
          note={unpricedUnits !== 0 && `No till price for ${formatCount(Math.abs(unpricedUnits))}`}
        >
          {formatKnown(salesPence)}
        </Amount>
      ),
    },
    { heading: "Cost", cell: ({ costPence }) => <Amount>{formatKnown(costPence)}</Amount> },
    {
      heading: "Margin",
      cell: ({ marginPence, marginPercent }) => (
        <Amount note={marginPercent !== null && formatPercent(marginPercent)}>
          {formatKnown(marginPence)}
        </Amount>
      ),
    },
    {
      heading: "Waste",
      cell: ({ wastedUnits, wastedPence }) =>
        unitsWorth(wastedUnits, wastedPence, countOf(wastedUnits, "unit")),
    },
    {
      heading: "Counts",
      cell: ({ countedUnits: units, countedPence }) =>
        unitsWorth(
          units,
          countedPence,
          `${formatCount(Math.abs(units))} ${units < 0 ? "lost" : "found"}`,
        ),
    },
  ],
)
