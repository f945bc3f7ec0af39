import type { MedusaContainer } from "@medusajs/framework/types"
import type { OrderSnapshot } from "#contracts/checkout/order-snapshot"
import type { OrderStatus } from "#contracts/orders/order"
import { readPlacedOrders } from "#medusa/tables/placed-orders"
import { cancel } from "./actions/cancel"
import { deliverAll, dispatch } from "./actions/parcels"
import { markRepaid } from "./actions/refunds"
import { openOrders } from "./ledger"
import { newOrder } from "./new-order"

/** Gives ledgers to the demo's orders, which Medusa has already. Nothing ever follows from them. */
export async function openSeededOrders(
  container: MedusaContainer,
  seeded: { id: string; status: OrderStatus; snapshot: OrderSnapshot }[],
): Promise<void> {
  const placed = await readPlacedOrders(
    container,
    seeded.map(({ id }) => id),
  )
  const orders = seeded.flatMap(({ id, status, snapshot }) => {
    const made = placed.find((candidate) => candidate.id === id)
    if (!made) return []
    const order = newOrder(made, snapshot, {
      source: "demo",
      saleId: id,
      cartId: null,
      accountId: null,
    })
    order.add({
      kind: "paid",
      method: "other",
      pence: snapshot.breakdown.totalPence,
      intentId: null,
    })
    if (status === "Shipped" || status === "Delivered") dispatch(order)
    if (status === "Delivered") deliverAll(order)
    if (status === "Cancelled") {
      cancel(order, "staff")
      markRepaid(order)
    }
    for (const entry of order.entries) entry.at = made.placedAt
    return order
  })
  await openOrders(container, orders, () => false)
}
