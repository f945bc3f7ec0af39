import { TEMPERATURES } from "#contracts/catalogue/temperature"
import { formatDate, londonClock } from "#contracts/common/dates"
import type { ToteLabel, ToteStop } from "#contracts/picking/walk"
import {
  coldWaitOf,
  describeEvent,
  isJoined,
  linesToPick,
  type Order,
  pickingHoldOf,
  stageOf,
} from "#features/orders"
import { addDays } from "#platform/rules/calendar"

/** An order and those that were added to it, the oldest first. Only those that concern a picker are in it. */
export type Group = [Order, ...Order[]]

export function toteIdOf({ id, sale }: Order): string {
  return sale.addsTo ?? id
}

export function groupsOf(orders: Order[]): Group[] {
  const groups = new Map<string, Group>()
  for (const order of orders) {
    const group = groups.get(toteIdOf(order))
    if (group) group.push(order)
    else groups.set(toteIdOf(order), [order])
  }
  return [...groups.values()]
}

export function pickingOf(group: Order[]): Order["state"]["picking"] {
  return group.find(({ state }) => state.picking)?.state.picking ?? null
}

export function roundOf(group: Group): string {
  const lead = group.find(({ state }) => state.picking) ?? group[0]
  return `${lead.number}.${lead.state.picking?.round ?? 0}`
}

export function versionOf(group: Group): number {
  return group.reduce((total, { state }) => total + state.version, 0)
}

export function isOver(order: Order): boolean {
  return linesToPick(order).length === 0
}

/** Tomorrow's can be picked the evening before. */
export function waitOf(group: Group): string | null {
  const { slot } = group[0].state
  if (slot && slot.day > addDays(londonClock(new Date()).day, 1))
    return `It is not due until ${formatDate(slot.day, "weekday")}.`
  return group.map((order) => coldWaitOf(order)).find(Boolean) ?? null
}

export function labelOf(group: Group): ToteLabel {
  const [{ head, sale, state, first }] = group
  const { company, firstName, lastName } = head.contact
  const lines = group.flatMap(linesToPick)
  return {
    id: toteIdOf(group[0]),
    numbers: group.map(({ number }) => number),
    joins:
      first && isJoined(group[0])
        ? { number: first.number, isPacked: stageOf(first) === "packed" }
        : null,
    customer: company || `${firstName} ${lastName}`,
    deliveryName: sale.delivery.name,
    kind: sale.delivery.kind,
    slot: state.slot,
    placedDay: londonClock(new Date(head.placedAt)).day,
    wait: waitOf(group),
    temperatures: TEMPERATURES.filter((cold) => lines.some((line) => line.temperature === cold)),
    idCheck: lines.some(({ ageRestricted }) => ageRestricted),
    lineCount: lines.length,
  }
}

function whyOver(order: Order): string {
  const why = pickingHoldOf(order) ?? "It has nothing left to pick."
  return `Order ${order.number}: ${why} Take its goods out.`
}

function newsOf(order: Order, pickerId: string | undefined): string[] {
  const { picking } = order.state
  if (!picking || picking.pickerId !== pickerId)
    return [`Order ${order.number} has been added to this one.`]
  if (isOver(order)) return [whyOver(order)]
  return picking.news.map((event) => `Order ${order.number}: ${describeEvent(order, event)}.`)
}

export function stopOf(group: Group): ToteStop | null {
  if (group.every(isOver)) return { kind: "over", messages: group.map(whyOver) }
  const holds = group.flatMap((order) => {
    const hold = !isOver(order) && pickingHoldOf(order)
    return hold ? `Order ${order.number}: ${hold} Set it aside, and tell a manager.` : []
  })
  if (holds.length > 0) return { kind: "held", messages: holds }
  const messages = group.flatMap((order) => newsOf(order, pickingOf(group)?.pickerId))
  return messages.length > 0 ? { kind: "changed", messages } : null
}
