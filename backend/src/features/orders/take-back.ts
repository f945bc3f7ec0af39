import type { MedusaContainer } from "@medusajs/framework/types"
import {
  beginReceiveReturnWorkflow,
  beginReturnOrderWorkflow,
  confirmReturnReceiveWorkflow,
  confirmReturnRequestWorkflow,
  receiveItemReturnRequestWorkflow,
  requestItemReturnWorkflow,
} from "@medusajs/medusa/core-flows"
import type { OrderItem } from "#medusa/tables/order-items"
import { invalid } from "#platform/refusal"
import { sql } from "#platform/sql"
import { currentShop } from "../settings/current-shop"

/** Medusa cannot receive a return once its order is cancelled, so one left open would be stuck for good. */
async function refuseOpenReturn(container: MedusaContainer, orderId: string): Promise<void> {
  const open = await sql(
    container,
    `select from "return" where order_id = :orderId and deleted_at is null and canceled_at is null
       and status not in ('received', 'canceled')`,
    { orderId },
  )
  if (open.length > 0)
    throw invalid(
      "This order has a return under way. Receive or cancel it on the order's page first.",
    )
}

/** Records a return of everything that was sent and has not come back, and puts it into stock. */
export async function takeBack(
  container: MedusaContainer,
  orderId: string,
  orderItems: OrderItem[],
  by?: string,
): Promise<void> {
  await refuseOpenReturn(container, orderId)
  const items = orderItems
    .map(({ id, quantity, missing, fulfilled, returned }) => ({
      id,
      quantity: Math.min(fulfilled, quantity - missing) - returned,
    }))
    .filter(({ quantity }) => quantity > 0)
  if (items.length === 0) return
  const { stockLocationId } = currentShop().ids
  const { result } = await beginReturnOrderWorkflow(container).run({
    input: { order_id: orderId, location_id: stockLocationId, created_by: by },
  })
  const input = { return_id: result.return_id, items, created_by: by, confirmed_by: by }
  await requestItemReturnWorkflow(container).run({ input })
  await confirmReturnRequestWorkflow(container).run({ input })
  await beginReceiveReturnWorkflow(container).run({ input })
  await receiveItemReturnRequestWorkflow(container).run({ input })
  await confirmReturnReceiveWorkflow(container).run({ input })
}
