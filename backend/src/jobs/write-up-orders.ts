import type { MedusaContainer } from "@medusajs/framework/types"
import { everySweep, keepGoing } from "../lib/sweeps"
import { reconcileRecentRefunds } from "../workflows/orders/reconcile-refunds"
import { findOrdersToWriteUp, writeUpOrder } from "../workflows/orders/write-up-order"

export default async function writeUpOrders(container: MedusaContainer): Promise<void> {
  await keepGoing(container, "read Stripe's refunds", reconcileRecentRefunds(container))
  for (const id of await findOrdersToWriteUp(container)) {
    await keepGoing(container, `write up order ${id}`, writeUpOrder(container, id))
  }
}

export const config = everySweep("write-up-orders")
