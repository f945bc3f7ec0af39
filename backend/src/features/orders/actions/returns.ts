import { invalid } from "#platform/refusal"
import type { EventOf, LineUnits } from "../rules/events"
import { returnableUnits } from "../rules/goods"
import type { Order } from "../rules/order"
import { creditReturnedPoints } from "../rules/points"
import { checkUnits, refuseCancelled } from "./checks"

function awaitedIn({ state }: Order, returnId: string): LineUnits[] {
  const awaited = state.returns.get(returnId) ?? []
  if (awaited.length === 0) throw invalid("Nothing is expected back under this return.")
  return awaited
}

export function askReturn(order: Order, asked: Omit<EventOf<"returnAsked">, "kind">): void {
  if (order.state.returns.has(asked.returnId)) return
  refuseCancelled(order)
  checkUnits(order, asked.lines, returnableUnits, "returned")
  order.add({ kind: "returnAsked", ...asked })
}

export function receiveReturn(
  order: Order,
  received: Omit<EventOf<"returnReceived">, "kind">,
): void {
  const awaited = new Map(
    awaitedIn(order, received.returnId).map(({ lineId, units }) => [lineId, units]),
  )
  checkUnits(order, received.lines, ({ id }) => awaited.get(id) ?? 0, "received")
  if (!received.lines.every(({ fit }) => Number.isInteger(fit) && fit >= 0))
    throw invalid("The number fit to sell must be a whole number, 0 or more")
  order.add({ kind: "returnReceived", ...received })
  creditReturnedPoints(order, received.lines)
}

export function cancelReturn(order: Order, returnId: string): void {
  const lines = awaitedIn(order, returnId).map(({ lineId, units }) => ({ lineId, units }))
  order.add({ kind: "returnCancelled", returnId, lines })
}
