import type { Holding } from "#platform/locks"
import { sql } from "#platform/sql"
import { keepUp } from "../actions/additions"
import { readOrders, saveOrder } from "../ledger"
import { hasGoodsToSend, isDispatched } from "../rules/goods"
import { Order } from "../rules/order"
import { askForRefund } from "../rules/refunds"

/** Whether an addition has yet to follow something that has happened to its first order. */
export function isBehindFirst({ head, entries, stock, first }: Order): boolean {
  if (!first) return false
  const trial = Object.assign(new Order({ ...head }, entries), { stock })
  keepUp(trial, first)
  return trial.entries.length > entries.length
}

/** The first order is only read, so this needs no lock on it. */
export async function followFirst(container: Holding<"order-books">, order: Order): Promise<void> {
  const { first } = order
  if (!first) return
  keepUp(order, first)
  if (order.entries.length > order.stored) {
    askForRefund(order)
    await saveOrder(container, order)
  }
  // An empty first order needs attention once no addition uses its delivery.
  const isEmpty = !first.state.cancelled && !isDispatched(first) && !hasGoodsToSend(first)
  if (isEmpty && !hasGoodsToSend(order))
    await sql(container, "update order_record set follow_at = now() where order_id = :id", {
      id: first.id,
    })
}

/**
 * The first order keeps its appointment with the sweep until this is done. `follow` takes each
 * addition's lock inside the first's, so an addition's lock must never be held while waiting for that.
 */
export async function leadAdditions(
  container: Holding<"order-books">,
  first: Order,
  follow: (id: string) => Promise<Order>,
): Promise<void> {
  if (first.additions.length === 0) return
  const ids = first.additions.map(({ id }) => id)
  const additions: Order[] = []
  for (const stored of await readOrders(container, ids))
    additions.push(isBehindFirst(stored) ? await follow(stored.id) : stored)
  first.additions = additions
}
