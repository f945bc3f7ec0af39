import { Badge, Button, Text } from "@medusajs/ui"
import { useQueryClient } from "@tanstack/react-query"
import type { ReactElement } from "react"
import { Link } from "react-router-dom"
import { formatDate } from "#contracts/common/dates"
import { CLOSURES, type DiaryDay, isAwaited, type OptionDiary } from "#contracts/delivery/diary"
import { formatTimes } from "#contracts/delivery/slot"
import { countOf } from "../../lib/format"
import { request } from "../../lib/request"
import { useAction } from "../../lib/use-action"
import { OrderBadge } from "../orders/badges"

interface DayProps extends DiaryDay {
  option: OptionDiary
}

function CloseButton({ option: { id }, day, closure, orders }: DayProps): ReactElement {
  const queryClient = useQueryClient()
  const date = formatDate(day, "weekday")
  const ordersSeen = orders.filter(isAwaited).length
  const { mutate, isPending } = useAction({
    run: () =>
      (closure
        ? request("DELETE /admin/delivery/:id/closed-days/:day", { id, day })
        : request("POST /admin/delivery/:id/closed-days/:day", { id, day, input: { ordersSeen } })
      ).finally(() => void queryClient.invalidateQueries()),
    refreshes: "GET /admin/slot-diary",
    question:
      closure || ordersSeen === 0
        ? undefined
        : {
            title: `Close ${date}?`,
            description: `It has ${countOf(ordersSeen, "order")}. Closing it moves no order and tells no customer: each is listed for you to move.`,
            confirmText: "Close day",
          },
  })
  const verb = closure ? "Reopen" : "Close"
  return (
    <Button
      size="small"
      variant="secondary"
      aria-label={`${verb} ${date}`}
      isLoading={isPending}
      onClick={mutate}
    >
      {verb}
    </Button>
  )
}

function Orders({ option, orders }: DayProps): ReactElement {
  return (
    <details className="order-last w-full">
      <summary className="txt-compact-small cursor-pointer">
        {countOf(orders.length, option.kind === "collection" ? "collection" : "order")}
      </summary>
      <ul className="txt-compact-small mt-2 flex flex-col gap-y-2">
        {orders.map(({ id, number, customer, slot, status }) => (
          <li
            key={id}
            className="flex flex-wrap items-center gap-x-3 gap-y-1 [overflow-wrap:anywhere]"
          >
            <span className="text-ui-fg-subtle sm:w-36">{formatTimes(slot)}</span>
            <Link to={`/orders/${id}`} className="text-ui-fg-interactive hover:underline">
              #{number} {customer}
            </Link>
            <OrderBadge status={status} />
          </li>
        ))}
      </ul>
    </details>
  )
}

export function DiaryDayRow(props: DayProps): ReactElement {
  const { option, day, closure, slots, orders } = props
  const date = formatDate(day, "weekday")
  return (
    <li aria-label={date} className="flex flex-wrap items-center gap-x-4 gap-y-2 px-6 py-3">
      <Text size="small" weight="plus" className="w-24 max-sm:flex-1">
        {date}
      </Text>
      <div className="flex flex-wrap gap-1.5 max-sm:order-1 max-sm:w-full sm:flex-1">
        {closure ? (
          <Badge size="xsmall" color={orders.some(isAwaited) ? "red" : "grey"}>
            {CLOSURES[closure]}
          </Badge>
        ) : (
          slots.map(({ taken, capacity, ...times }) => (
            <Badge
              key={times.from}
              size="xsmall"
              color={taken >= capacity ? "orange" : taken > 0 ? "blue" : "grey"}
            >
              {formatTimes(times)}: {taken} of {capacity}
              {taken >= capacity && ", full"}
            </Badge>
          ))
        )}
      </div>
      <div className="flex gap-2">
        {option.kind === "van" && orders.length > 0 && (
          <Button size="small" variant="secondary" asChild>
            <Link to={`/delivery/run?day=${day}`} aria-label={`Run for ${date}`}>
              Run
            </Link>
          </Button>
        )}
        {(closure ?? "option") === "option" && <CloseButton {...props} />}
      </div>
      {orders.length > 0 && <Orders {...props} />}
    </li>
  )
}
