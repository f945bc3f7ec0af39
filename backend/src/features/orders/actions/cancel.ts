import type { OrderUpdate } from "#contracts/orders/inputs"
import { creditOfRest } from "../rules/credits"
import type { EventOf } from "../rules/events"
import { newId, type Order } from "../rules/order"
import { addCredit } from "../rules/refunds"
import { lineOfPack } from "./checks"
import { unpackAll } from "./parcels"
import { askReturn, cancelReturn, receiveReturn } from "./returns"

/** What never left goes back on sale. Of what did, only `restock` does. */
export function cancel(
  order: Order,
  cause: EventOf<"cancelled">["cause"],
  restock: OrderUpdate["restock"] = [],
): void {
  if (order.state.cancelled) return
  unpackAll(order)
  // Medusa's page cannot receive a return once its order is cancelled.
  for (const [returnId, awaited] of order.state.returns)
    if (awaited.length > 0) cancelReturn(order, returnId)

  const back = restock
    .filter(({ quantity }) => quantity > 0)
    .map(({ packId, quantity }) => ({ lineId: lineOfPack(order, packId).id, units: quantity }))
  if (back.length > 0) {
    const returnId = newId("return")
    askReturn(order, {
      returnId,
      lines: back.map((line) => ({ ...line, reasonId: null, note: null })),
    })
    const lines = back.map((line) => ({ ...line, fit: line.units }))
    receiveReturn(order, { returnId, lines, locationId: null })
  }
  addCredit(order, "cancelled", creditOfRest(order))
  order.add({ kind: "cancelled", cause })
}
