import type { MedusaContainer } from "@medusajs/framework/types"
import { keepGoing } from "#platform/keep-going"
import { findOrdersToWriteUp, writeUpOrder } from "./write-up-order"

export async function writeUpOrders(container: MedusaContainer): Promise<void> {
  for (const id of await findOrdersToWriteUp(container)) {
    await keepGoing(container, `write up order ${id}`, writeUpOrder(container, id))
  }
}
