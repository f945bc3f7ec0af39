import { clx, Heading } from "@medusajs/ui"
import type { ReactElement } from "react"
import { formatPence } from "#contracts/common/money"
import type { OrderStatus } from "#contracts/orders/order"
import type { Dashboard } from "#contracts/reports/sales"
import { Figure } from "../../components/figure"
import { formatCount } from "../../lib/format"
import { type ActivityProps, RecentActivity } from "./activity"

const BARS: [OrderStatus, string][] = [
  ["Processing", "bg-ui-tag-orange-icon"],
  ["Shipped", "bg-ui-tag-blue-icon"],
  ["Delivered", "bg-ui-tag-green-icon"],
  ["Cancelled", "bg-ui-tag-red-icon"],
]

function percent(count: number, total: number): string {
  return `${(total && (100 * count) / total).toFixed(1)}%`
}

export function Overview({ statuses, total, activity }: Dashboard & ActivityProps): ReactElement {
  return (
    <div className="grid gap-x-12 gap-y-6 px-6 py-4 lg:grid-cols-2">
      <section className="flex flex-col gap-y-3">
        <Heading level="h2">Order Status Distribution</Heading>
        {BARS.map(([status, colour]) => {
          const share = percent(statuses[status], total.orders)
          return (
            <div key={status} className="txt-small flex flex-col gap-y-1.5">
              <p className="flex justify-between">
                {status}
                <span className="text-ui-fg-subtle tabular-nums">
                  {formatCount(statuses[status])} ({share})
                </span>
              </p>
              <div className="bg-ui-tag-neutral-bg h-2 rounded-full">
                <div className={clx("h-full rounded-full", colour)} style={{ width: share }} />
              </div>
            </div>
          )
        })}
      </section>
      <section className="flex flex-col gap-y-3">
        <Heading level="h2">Recent Activity</Heading>
        <RecentActivity activity={activity} />
      </section>
    </div>
  )
}

export function OrderAnalysis(figures: Dashboard): ReactElement {
  const { averageOrderPence, pending, total, today } = figures
  return (
    <div className="grid sm:grid-cols-3">
      <Figure label="Average Order Value" value={formatPence(averageOrderPence)}>
        Cancelled orders are left out
      </Figure>
      <Figure label="Pending Rate" value={percent(pending, total.orders)}>
        Orders that have yet to be shipped
      </Figure>
      <Figure label="Today's Orders" value={formatCount(today.orders)}>
        Since midnight in London
      </Figure>
    </div>
  )
}
