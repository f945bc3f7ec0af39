import type { MedusaContainer } from "@medusajs/framework/types"
import { environment } from "../environment"
import { onceOpen } from "../lib/opening"
import { everySweep, keepGoing } from "../lib/sweeps"
import { reconcileRecentRefunds } from "../workflows/orders/reconcile-refunds"
import { findOrdersToWriteUp, writeUpOrder } from "../workflows/orders/write-up-order"

async function writeUpOrders(container: MedusaContainer): Promise<void> {
  const { PAYMENT_MODE, STRIPE_STAND_IN_PORT } = environment()
  if (PAYMENT_MODE === "stripe" || STRIPE_STAND_IN_PORT) {
    await keepGoing(container, "read Stripe's refunds", reconcileRecentRefunds(container))
  }
  for (const id of await findOrdersToWriteUp(container)) {
    await keepGoing(container, `write up order ${id}`, writeUpOrder(container, id))
  }
}

export default onceOpen(writeUpOrders)

export const config = everySweep("write-up-orders")
