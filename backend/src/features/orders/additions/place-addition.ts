import type { MedusaContainer } from "@medusajs/framework/types"
import type { Joining, Placement } from "#features/checkout"
import { cancel } from "../actions/cancel"
import { openOrders, readOrder, readOrders } from "../ledger"
import { orderOfCheckout, readPlacedOrder } from "../new-order"
import { withOrderLock } from "../order-lock"
import { openToAdditions } from "./first-order"

/**
 * Its ledger is opened before the first order's lock is let go, so whoever next picks, sends or
 * cancels the first sees it. The card is only held until then.
 */
export function placeAddition(
  container: MedusaContainer,
  firstId: string,
  { checkout, recovered, make }: Joining,
): Promise<Placement> {
  return withOrderLock(container, firstId, async (container) => {
    const [recorded] = recovered ? await readOrders(container, [recovered]) : []
    if (recorded) return { orderId: recorded.id, isVoid: recorded.state.cancelled !== null }

    const open = await openToAdditions(container, await readOrder(container, firstId))
    const isVoid = typeof open === "string"
    let placed: Placement
    if (recovered) placed = { orderId: recovered }
    else
      placed = isVoid ? { refusal: `${open} Nothing more can be added to it.` } : await make(open)
    if ("refusal" in placed) return placed

    const order = orderOfCheckout(await readPlacedOrder(container, placed.orderId), checkout)
    // A crash left Medusa's order made, and the first closed meanwhile. Cancelling releases the hold.
    if (isVoid) cancel(order, "tooLateToAdd")
    await openOrders(container, [order])
    return { orderId: order.id, isVoid }
  })
}
