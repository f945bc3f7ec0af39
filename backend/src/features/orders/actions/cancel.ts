import { sum } from "#contracts/common/pence"
import type { OrderUpdate } from "#contracts/orders/inputs"
import { invalid } from "#platform/refusal"
import { isCancelledWithFirst } from "../rules/additions"
import { creditOfRest } from "../rules/credits"
import type { EventOf } from "../rules/events"
import { restockableUnits } from "../rules/goods"
import { newId, type Order } from "../rules/order"
import { addCredit } from "../rules/refunds"
import { changed, lineOfPack } from "./checks"
import { unpackAll } from "./parcels"
import { askReturn, cancelReturn, receiveReturn } from "./returns"

type AdditionBack = NonNullable<EventOf<"cancelled">["additionsBack"]>[number]

function checkedReturn(first: Order, back: AdditionBack): AdditionBack {
  const addition = first.additions.find(({ id }) => id === back.additionId)
  if (!addition || !isCancelledWithFirst(addition))
    throw changed("That addition is no longer cancelled with this order. Look again.")
  const line = lineOfPack(addition, back.packId)
  const most = restockableUnits(addition, line)
  if (back.quantity > most)
    throw invalid(`Only ${most} of ${line.name} can have come back, in addition ${addition.number}`)
  return back
}

/** An addition may have had a return of its own since its first order was cancelled. */
export function cancelWithFirst(addition: Order, first: Order): void {
  const said = first.entries.flatMap(({ event }) =>
    event.kind === "cancelled" ? (event.additionsBack ?? []) : [],
  )
  const restock = addition.state.lines.map((line) => {
    const own = said.filter(
      ({ additionId, packId }) => additionId === addition.id && packId === line.packId,
    )
    const quantity = sum(own.map((back) => back.quantity))
    return { packId: line.packId, quantity: Math.min(quantity, restockableUnits(addition, line)) }
  })
  cancel(addition, "withFirst", restock)
}

/** What never left goes back on sale. Of what did, only `restock` does. */
export function cancel(
  order: Order,
  cause: EventOf<"cancelled">["cause"],
  restock: OrderUpdate["restock"] = [],
): void {
  if (order.state.cancelled) return
  const cameBack = restock.filter(({ quantity }) => quantity > 0)
  const additionsBack = cameBack.flatMap(({ additionId, ...goods }) =>
    additionId ? checkedReturn(order, { additionId, ...goods }) : [],
  )
  unpackAll(order)
  // Medusa's page cannot receive a return once its order is cancelled.
  for (const [returnId, awaited] of order.state.returns)
    if (awaited.length > 0) cancelReturn(order, returnId)

  const back = cameBack
    .filter(({ additionId }) => !additionId)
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
  order.add({ kind: "cancelled", cause, ...(additionsBack.length > 0 && { additionsBack }) })
}
