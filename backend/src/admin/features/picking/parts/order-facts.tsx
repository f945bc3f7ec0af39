import { Badge } from "@medusajs/ui"
import type { ReactElement, ReactNode } from "react"
import { isCold } from "#contracts/catalogue/temperature"
import type { ToteLabel } from "#contracts/picking/walk"
import { countOf } from "../../../lib/format"
import { TemperatureBadge } from "../../catalogue/temperature-badge"
import { describeDelivery, describeJoining, describeOrders } from "../rules/wording"

export function OrderFacts({
  order,
  children,
}: {
  order: ToteLabel
  children?: ReactNode
}): ReactElement {
  return (
    <span className="flex min-w-0 flex-1 flex-col gap-y-0.5 text-sm [overflow-wrap:anywhere]">
      <span className="text-base font-medium">
        {describeOrders(order)} · {order.customer}
      </span>
      <span className="text-ui-fg-subtle">{describeDelivery(order)}</span>
      <span className="text-ui-fg-subtle flex flex-wrap items-center gap-1.5">
        {countOf(order.lineCount, "line")}
        {order.temperatures
          .map((temperature) => ({ temperature, isTemperatureSet: true }))
          .filter(isCold)
          .map((cold) => (
            <TemperatureBadge key={cold.temperature} {...cold} />
          ))}
        {order.idCheck && (
          <Badge size="2xsmall" color="orange">
            ID check
          </Badge>
        )}
      </span>
      {order.joins && <span className="font-medium">{describeJoining(order)}</span>}
      {order.wait && <span className="text-ui-tag-orange-text">{order.wait}</span>}
      {children}
    </span>
  )
}
