import type { MedusaContainer } from "@medusajs/framework/types"
import { findOrdersToWriteUp, writeUpOrder } from "../workflows/orders/write-up-order"
import { keepGoing } from "../lib/keep-going"

export async function writeUpOrders(container: MedusaContainer): Promise<void> {
  for (const id of await findOrdersToWriteUp(container)) {
    await keepGoing(container, `write up order ${id}`, writeUpOrder(container, id))
  }
}
