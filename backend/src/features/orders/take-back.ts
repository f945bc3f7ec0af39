import type { MedusaContainer, ReturnDTO } from "@medusajs/framework/types"
import { ContainerRegistrationKeys } from "@medusajs/framework/utils"
import {
  beginReceiveReturnWorkflow,
  beginReturnOrderWorkflow,
  confirmReturnReceiveWorkflow,
  confirmReturnRequestWorkflow,
  receiveItemReturnRequestWorkflow,
  requestItemReturnWorkflow,
} from "@medusajs/medusa/core-flows"
import { currentShop } from "#features/settings"
import type { OrderItem } from "#medusa/tables/order-items"
import { invalid } from "#platform/refusal"

/** Medusa cannot receive a return once its order is cancelled, so one left open would be stuck for good. */
async function refuseOpenReturn(container: MedusaContainer, orderId: string): Promise<void> {
  const { data } = await container
    .resolve(ContainerRegistrationKeys.QUERY)
    .graph({ entity: "return", fields: ["status", "canceled_at"], filters: { order_id: orderId } })
  const returns = data as ReturnDTO[]
  if (
    returns.some(
      ({ status, canceled_at }) => !canceled_at && !["received", "canceled"].includes(status),
    )
  )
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
