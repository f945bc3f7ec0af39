import type { ExecArgs } from "@medusajs/framework/types"
import { indexOldOrders } from "#features/orders"

/** An upgraded shop's orders have no words to be found by. */
export default async function indexOrders({ container }: ExecArgs): Promise<void> {
  await indexOldOrders(container)
}
