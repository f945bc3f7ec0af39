import { OrderWorkflowEvents, ReservationItemWorkflowEvents } from "@medusajs/framework/utils"
import { createWorkflow, transform } from "@medusajs/framework/workflows-sdk"
import {
  cancelOrdersStep,
  cancelOrderWorkflow,
  cancelValidateOrder,
  type CancelValidateOrderStepInput,
  deleteReservationsByLineItemsStep,
  emitEventStep,
  useQueryGraphStep,
} from "@medusajs/medusa/core-flows"
import { readOrderItems } from "#medusa/tables/order-items"
import type { PlacedOrder } from "#medusa/tables/placed-order"
import type { Holding } from "#platform/locks"
import { unpack } from "./parcels"
import { refundablePence, refundOrder, refuseSeeded } from "./refund-order"
import { takeBack } from "./take-back"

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

/** Medusa's own cancellation refuses any order with a shipment, even one that has come back. */
const cancelReturnedWorkflow = createWorkflow(
  "cancel-returned-order",
  (input: { orderId: string; itemIds: string[] }) => {
    const released = deleteReservationsByLineItemsStep(input.itemIds)
    cancelOrdersStep({ orderIds: [input.orderId] })
    emitEventStep({ eventName: OrderWorkflowEvents.CANCELED, data: { id: input.orderId } })
    emitEventStep({
      eventName: ReservationItemWorkflowEvents.DELETED,
      data: transform({ released, input }, (done) =>
        done.released.map((id) => ({ id, order_id: done.input.orderId })),
      ),
    }).config({ name: "emit-reservations-deleted" })
  },
)

async function refundTheRest(
  container: Holding<"order-books">,
  order: PlacedOrder,
  by?: string,
): Promise<void> {
  const pence = refundablePence(order)
  if (pence > 0) await refundOrder(container, order, { pence, by, note: "Order cancelled" })
}

/**
 * Medusa's cancellation only logs a refund that fails, and shows the order as repaid all the same.
 * So the money goes back first, where a failure stops everything.
 */
export async function refundBeforeCancelling(
  container: Holding<"order-books">,
  order: PlacedOrder,
  by?: string,
): Promise<void> {
  refuseSeeded(order)
  await checkCancellableWorkflow(container).run({ input: { order_id: order.id } })
  await refundTheRest(container, order, by)
}

/** Whatever has left the shop is first taken back as a return. */
export async function cancelOrder(
  container: Holding<"order-books">,
  order: PlacedOrder,
  by?: string,
): Promise<void> {
  refuseSeeded(order)
  await unpack(container, order, by)
  if (!order.dispatched) {
    await refundBeforeCancelling(container, order, by)
    await cancelOrderWorkflow(container).run({ input: { order_id: order.id, canceled_by: by } })
    return
  }
  const items = await readOrderItems(container, order)
  await takeBack(container, order.id, items, by)
  await refundTheRest(container, order, by)
  await cancelReturnedWorkflow(container).run({
    input: { orderId: order.id, itemIds: items.map(({ id }) => id) },
  })
}
