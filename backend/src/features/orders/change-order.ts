import type { MedusaContainer } from "@medusajs/framework/types"
import type { Holding } from "#platform/locks"
import { refuseGoingAlone } from "./actions/additions"
import { isBehindFirst } from "./follow/additions"
import { copyToMedusa } from "./follow/copy-to-medusa"
import { followOrder } from "./follow/follow-order"
import { readOrder, saveOrder } from "./ledger"
import { withOrderLock } from "./order-lock"
import { isJoined } from "./rules/additions"
import type { Order } from "./rules/order"
import { askForRefund } from "./rules/refunds"

export interface Asker {
  /** The member of staff, if it is one. */
  authorId: string | null
  /** An action whose key is in the ledger is not done again. */
  key?: string
}

export type Action = (order: Order, container: Holding<"order-books">) => void | Promise<void>

/** Stores an action whole, or none of it if it refuses. Then Stripe, Medusa and the papers follow. */
export async function act(
  container: Holding<"order-books">,
  found: Order,
  { authorId, key }: Asker,
  action: Action,
  follow = followOrder,
): Promise<Order> {
  // Money on its way in is taken first, so that the action is judged on what has really been paid.
  // So is whatever an addition has yet to follow.
  const order =
    found.state.page || isBehindFirst(found) ? await followOrder(container, found) : found
  if (!key || !order.entries.some((entry) => entry.key === key)) {
    const leader = isJoined(order) ? order.first : null
    await action(order, container)
    if (leader) refuseGoingAlone(leader, order.entries.slice(order.stored))
    askForRefund(order)
    for (const [index, entry] of order.entries.slice(order.stored).entries())
      Object.assign(entry, { authorId, key: index === 0 ? (key ?? null) : null })
    await saveOrder(container, order)
  }
  return follow(container, order)
}

/** The one way in which an order is changed. */
export function changeOrder(
  container: MedusaContainer,
  orderId: string,
  asker: Asker,
  action: Action,
): Promise<Order> {
  return withOrderLock(container, orderId, async (container) =>
    act(container, await readOrder(container, orderId), asker, action),
  )
}

/** For a caller that holds up checkouts, and so cannot wait for Stripe: only the stock follows. It follows the order afterwards. */
export function changeOrderInTurn(
  container: MedusaContainer,
  orderId: string,
  asker: Asker,
  action: Action,
): Promise<Order> {
  return withOrderLock(container, orderId, async (container) =>
    act(container, await readOrder(container, orderId), asker, action, async (container, order) => {
      // Following the order meets the same fault, and records it.
      await copyToMedusa(container, order).catch(() => undefined)
      return order
    }),
  )
}
