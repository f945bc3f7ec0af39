import type { ReactElement, ReactNode } from "react"
import type { Margins } from "#contracts/buying/margins"
import { Figure } from "../../components/figure"
import { countOf } from "../../lib/format"
import { formatKnown, formatPercent } from "./margin-columns"

function uncosted(lines: number): ReactNode {
  return lines > 0 && <p>Leaves out {countOf(lines, "line")} whose cost or price is unknown</p>
}

export function MarginTotals({ total, unknown }: Margins): ReactElement {
  const { units, unpricedUnits, marginPercent } = total
  return (
    <div className="grid sm:grid-cols-3">
      <Figure label="Sales" value={formatKnown(total.salesPence)}>
        <p>{countOf(units, "unit")}</p>
        {unpricedUnits !== 0 && (
          <p>
            Leaves out {countOf(Math.abs(unpricedUnits), "unit")} that a till sent with no price
          </p>
        )}
      </Figure>
      <Figure label="Margin" value={formatKnown(total.marginPence)}>
        {marginPercent !== null && <p>{formatPercent(marginPercent)} of sales, before waste</p>}
        {uncosted(unknown.margin)}
      </Figure>
      <Figure label="Waste, at cost" value={formatKnown(total.wastedPence)}>
        <p>{countOf(total.wastedUnits, "unit")}</p>
        {uncosted(unknown.waste)}
      </Figure>
    </div>
  )
}
