import type { MedusaContainer } from "@medusajs/framework/types"
import { createWorkflow, transform } from "@medusajs/framework/workflows-sdk"
import type { CancelValidateOrderStepInput } from "@medusajs/medusa/core-flows"
import {
  cancelOrderFulfillmentWorkflow,
  cancelOrderWorkflow,
  cancelValidateOrder,
  useQueryGraphStep,
} from "@medusajs/medusa/core-flows"
import type { PlacedOrder } from "../../queries/placed-order"
import { refundablePence, refundOrder } from "./refund-order"

const checkCancellableWorkflow = createWorkflow(
  "check-cancellable",
  (input: { order_id: string }) => {
    const { data } = useQueryGraphStep({
      entity: "order",
      fields: ["id", "status", "fulfillments.canceled_at"],
      filters: { id: input.order_id },
    })
    const order = transform(
      { data },
      (found) => found.data[0] as CancelValidateOrderStepInput["order"],
    )
    cancelValidateOrder({ order, input })
  },
)

/**
 * Medusa's cancellation only logs a refund that fails, and shows the order as repaid all the same.
 * So the money goes back first, where a failure stops everything. Call it inside `changeOrderMoney`.
 */
export async function refundBeforeCancelling(
  container: MedusaContainer,
  order: PlacedOrder,
  by?: string,
): Promise<void> {
  await checkCancellableWorkflow(container).run({ input: { order_id: order.id } })
  const pence = refundablePence(order)
  if (pence > 0) await refundOrder(container, order, { pence, by, note: "Order cancelled" })
}

/** Unpacks whatever has been packed, refunds, and cancels. Call it inside `changeOrderMoney`. */
export async function cancelOrder(
  container: MedusaContainer,
  order: PlacedOrder,
  by?: string,
): Promise<void> {
  for (const id of order.packedIds) {
    await cancelOrderFulfillmentWorkflow(container).run({
      input: { order_id: order.id, fulfillment_id: id, canceled_by: by },
    })
  }
  await refundBeforeCancelling(container, order, by)
  await cancelOrderWorkflow(container).run({ input: { order_id: order.id, canceled_by: by } })
}
