import type { Slot } from "#contracts/delivery/slot"
import type { OrderStage } from "#contracts/orders/stage"
import type { QueueRow, View } from "#contracts/queue/queue"
import { dispatchDayOf, firstDispatchDay, mayLeaveOn } from "#features/delivery"
import type { Sending } from "#features/orders"

/** An order that has goods to send, or is still in a tote. */
export interface OpenOrder {
  id: string
  displayId: number
  stage: OrderStage | null
  pickerId: string | null
  addsTo: string | null
  slot: Slot | null
  sending: Sending | null
}

export type WorkView = Exclude<View, "attention" | "all">

/** An order, with the additions that travel with it. */
export interface Job {
  first: OpenOrder
  stage: OrderStage
  due: NonNullable<QueueRow["due"]>
  view: WorkView
}

export interface Calendar {
  today: string
  closedDays: string[]
}

/** An addition that is held stays behind, and so holds up nothing. */
function stageOf(first: OpenOrder, all: OpenOrder[]): OrderStage {
  if (all.some(({ pickerId }) => pickerId)) return "picking"
  if (first.stage === "held") return "held"
  return all.some(({ stage }) => stage === "waiting") ? "waiting" : "packed"
}

/** With no slot, an order can be made ready at once. It is late only after the day that its customer was told. */
function dueOf(
  { slot, sending }: OpenOrder,
  all: OpenOrder[],
  { today, closedDays }: Calendar,
): Job["due"] {
  const on = (day: string): Job["due"] => ({ day, isOverdue: day < today, waitsCold: false })
  if (slot || !sending) return on(slot?.day ?? today)
  const journey = {
    timing: sending.timing,
    closedDays,
    isCold: all.some((one) => one.sending?.isCold),
  }
  if (!mayLeaveOn(today, journey))
    return { ...on(firstDispatchDay(today, journey) ?? today), waitsCold: true }
  const promised = dispatchDayOf(new Date(sending.from), journey) ?? today
  return on(promised < today ? promised : today)
}

function toJob(first: OpenOrder, all: OpenOrder[], calendar: Calendar): Job {
  const [stage, due] = [stageOf(first, all), dueOf(first, all, calendar)]
  if (stage === "picking" || stage === "packed") return { first, stage, due, view: stage }
  // A slot comes whether or not its order is ready, so somebody must see that it is held.
  if (stage === "held" && !first.slot)
    return { first, stage, due: { ...due, isOverdue: false }, view: "later" }
  return { first, stage, due, view: due.waitsCold || due.day > calendar.today ? "later" : "today" }
}

/** On one day, orders with a slot come before those that a courier collects. */
function rankOf({ first, stage, due }: Job): string {
  const day = stage === "held" && !first.slot ? "9" : due.day
  return `${day} ${first.slot?.from ?? "99"} ${String(first.displayId).padStart(10, "0")}`
}

/** The soonest due first. */
export function sortWork(orders: OpenOrder[], calendar: Calendar): Job[] {
  const byId = new Map(orders.map((order) => [order.id, order]))
  const families = new Map<OpenOrder, OpenOrder[]>()
  for (const order of orders) {
    // One that is cancelled while it is picked is still in its first order's tote.
    const leaderId = order.sending ? order.sending.goesWith : order.addsTo
    const first = byId.get(leaderId ?? "") ?? order
    families.set(first, [...(families.get(first) ?? []), order])
  }
  return [...families]
    .map(([first, all]) => toJob(first, all, calendar))
    .map((job) => ({ job, rank: rankOf(job) }))
    .sort((a, b) => (a.rank < b.rank ? -1 : 1))
    .map(({ job }) => job)
}
