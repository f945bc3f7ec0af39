import clsx from "clsx"
import type { ReactNode } from "react"
import type { Breakdown } from "#contracts/common/breakdown"
import { formatPence, summaryRows, vatNotes } from "#contracts/common/money"

interface TotalsProps {
  breakdown: Breakdown
  stale?: boolean
  /** Goes in place of the delivery charge, while there is none to give. */
  noDelivery?: string
}

export function Totals({ breakdown, stale, noDelivery }: TotalsProps): ReactNode {
  return (
    <div
      aria-busy={stale}
      className={clsx("tabular-nums transition-opacity", stale && "opacity-60 delay-200")}
    >
      <dl
        aria-label="Totals"
        className="space-y-2 *:flex *:justify-between *:gap-4 long-cart:space-y-0 long-cart:text-sm"
      >
        {summaryRows(breakdown).map(({ label, pence }) => (
          <div key={label}>
            <dt className="text-muted">{label}</dt>
            <dd>{(label === "Delivery" && noDelivery) || formatPence(pence)}</dd>
          </div>
        ))}
        <div className="mt-3 border-t pt-3 text-xl font-bold long-cart:mt-1 long-cart:pt-1 long-cart:text-base">
          <dt>{noDelivery ? "Total before delivery" : "Total"}</dt>
          <dd>{formatPence(breakdown.totalPence - (noDelivery ? breakdown.deliveryPence : 0))}</dd>
        </div>
      </dl>
      {vatNotes(breakdown).map((note) => (
        <p key={note} className="mt-2 text-xs text-muted long-cart:mt-0">
          {note}
        </p>
      ))}
    </div>
  )
}
