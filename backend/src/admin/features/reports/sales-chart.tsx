import { clx } from "@medusajs/ui"
import { type ReactElement, useState } from "react"
import { formatDate } from "#contracts/common/dates"
import { formatPence, formatRoundPence } from "#contracts/common/money"
import { type DailySales, type Sales, SALES_DAYS } from "#contracts/reports/sales"
import { Panel } from "../../components/page"
import { countOf } from "../../lib/format"

function describe(when: string, { orders, revenuePence }: Sales): string {
  return `${when}: ${formatPence(revenuePence)} from ${countOf(orders, "order")}`
}

/** A round amount at or above the best day, whose half is round too. */
function scaleTop(days: DailySales[]): number {
  const best = Math.max(1000, ...days.map(({ revenuePence }) => revenuePence))
  const step = 2 * 10 ** Math.floor(Math.log10(best / 2))
  return Math.ceil(best / step) * step
}

export function SalesChart({ days }: { days: DailySales[] }): ReactElement {
  const [pointedDay, setPointedDay] = useState<string>()
  const pointed = days.find(({ day }) => day === pointedDay)
  const top = scaleTop(days)
  const total = (figure: keyof Sales): number => days.reduce((sum, day) => sum + day[figure], 0)
  const summary = pointed
    ? describe(formatDate(pointed.day, "weekday"), pointed)
    : describe("In all", { orders: total("orders"), revenuePence: total("revenuePence") })
  return (
    <Panel title={`Sales in the last ${SALES_DAYS} days`} description={summary}>
      <div className="txt-compact-xsmall text-ui-fg-subtle grid grid-cols-[auto_1fr] gap-x-3 gap-y-3 px-6 pt-6 pb-4">
        <div aria-hidden className="-my-2.5 flex flex-col justify-between text-right tabular-nums">
          {[top, top / 2, 0].map((pence) => (
            <span key={pence}>{formatRoundPence(pence)}</span>
          ))}
        </div>
        <div className="relative h-40 border-y" onMouseLeave={() => setPointedDay(undefined)}>
          <div className="absolute inset-x-0 top-1/2 border-t" />
          <div className="relative flex h-full gap-x-0.5 md:gap-x-1.5">
            {days.map((sales) => (
              <div
                key={sales.day}
                role="img"
                aria-label={describe(formatDate(sales.day, "weekday"), sales)}
                onMouseEnter={() => setPointedDay(sales.day)}
                className={clx("flex flex-1 items-end", sales === pointed && "bg-ui-bg-highlight")}
              >
                <div
                  className="bg-ui-fg-interactive w-full rounded-t-sm"
                  style={{ height: `${(100 * sales.revenuePence) / top}%` }}
                />
              </div>
            ))}
          </div>
        </div>
        <div aria-hidden className="col-start-2 flex justify-between">
          {[days[0], days[SALES_DAYS / 2], days.at(-1)].map(
            (sales) => sales && <span key={sales.day}>{formatDate(sales.day, "weekday")}</span>,
          )}
        </div>
      </div>
    </Panel>
  )
}
