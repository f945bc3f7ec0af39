import { Badge, Button, Checkbox } from "@medusajs/ui"
import { type ReactElement, useState } from "react"
import { LEFT_AFTER_MINUTES, type PickingQueue, type ToteToTake } from "#contracts/picking/walk"
import { EmptyState } from "../../../components/query-state"
import { formatCount, formatTime } from "../../../lib/format"
import { OrderFacts } from "../parts/order-facts"
import { SlipLink } from "../parts/slip-link"
import { describeAge, describeOrders } from "../rules/wording"

/** Colleagues' totes come after them on a phone. */
const FIRST_SHOWN = 6
const ROW = "flex items-center gap-x-3 px-6 py-3"
const NOTE = "text-ui-fg-subtle px-6 py-4 text-sm"

function minutesSince(iso: string, now: number): number {
  return (now - Date.parse(iso)) / 60_000
}

export function describeLastTick(lastTickAt: string, now: number): string {
  return `Last tick ${describeAge(minutesSince(lastTickAt, now))} ago`
}

interface WaitingListProps {
  orders: ToteToTake[]
  count: number
  chosen: string[]
  /** How many more totes the walk can have. */
  room: number
  onChange: (chosen: string[]) => void
}

export function WaitingList({
  orders,
  count,
  chosen,
  room,
  onChange,
}: WaitingListProps): ReactElement {
  const [showsAll, setShowsAll] = useState(false)
  const shown = showsAll ? orders : orders.slice(0, FIRST_SHOWN)
  if (orders.length === 0)
    return <EmptyState title="Nothing to pick" message="New orders appear here by themselves." />
  return (
    <ul aria-label="Waiting" className="divide-y">
      {shown.map((order) => {
        const isChosen = chosen.includes(order.id)
        return (
          <li key={order.id}>
            <label
              htmlFor={order.id}
              className={`${ROW} cursor-pointer ${isChosen ? "bg-ui-bg-highlight" : "hover:bg-ui-bg-base-hover"}`}
            >
              <Checkbox
                id={order.id}
                checked={isChosen}
                disabled={!isChosen && chosen.length >= room}
                onCheckedChange={() =>
                  onChange(
                    isChosen ? chosen.filter((id) => id !== order.id) : [...chosen, order.id],
                  )
                }
              />
              <OrderFacts order={order} />
            </label>
          </li>
        )
      })}
      {shown.length < orders.length && (
        <li className={ROW}>
          <Button variant="secondary" className="h-11 w-full" onClick={() => setShowsAll(true)}>
            Show {orders.length - shown.length} more
          </Button>
        </li>
      )}
      {showsAll && count > orders.length && (
        <li className={NOTE}>And {formatCount(count - orders.length)} more, due later.</li>
      )}
    </ul>
  )
}

export function TakenList({
  orders,
  now,
  onTakeOver,
}: {
  orders: ToteToTake[]
  now: number
  onTakeOver: (order: ToteToTake) => void
}): ReactElement {
  if (orders.length === 0) return <p className={NOTE}>Nobody else is picking.</p>
  return (
    <ul className="divide-y">
      {orders.map((order) => {
        const { name, lastTickAt = "" } = order.picker ?? {}
        return (
          <li key={order.id} className={`${ROW} flex-wrap gap-y-2`}>
            <OrderFacts order={order}>
              <span>
                {name} · {describeLastTick(lastTickAt, now)}{" "}
                {minutesSince(lastTickAt, now) >= LEFT_AFTER_MINUTES && (
                  <Badge size="2xsmall" color="orange">
                    Left
                  </Badge>
                )}
              </span>
            </OrderFacts>
            <Button
              variant="secondary"
              aria-label={`Take over ${describeOrders(order)}`}
              className="h-12 shrink-0 max-sm:w-full"
              onClick={() => onTakeOver(order)}
            >
              Take over
            </Button>
          </li>
        )
      })}
    </ul>
  )
}

export function FinishedList({ orders }: { orders: PickingQueue["finished"] }): ReactElement {
  if (orders.length === 0)
    return <p className={NOTE}>Your latest orders will be here, with their packing slips.</p>
  return (
    <ul className="divide-y">
      {orders.map(({ id, number, customer, at }) => (
        <li key={id} className={ROW}>
          <p className="min-w-0 flex-1 text-sm [overflow-wrap:anywhere]">
            <span className="block font-medium">
              #{number} · {customer}{" "}
            </span>
            <span className="text-ui-fg-subtle">{formatTime(at)}</span>
          </p>
          <SlipLink id={id} orders={`#${number}`} />
        </li>
      ))}
    </ul>
  )
}
