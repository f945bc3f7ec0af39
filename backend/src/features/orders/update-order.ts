import type { MedusaContainer } from "@medusajs/framework/types"
import { Modules, OrderWorkflowEvents } from "@medusajs/framework/utils"
import { formatPence } from "#contracts/common/money"
import {
  type ManagedOrder,
  ORDER_STATUSES,
  type OrderUpdate,
} from "#contracts/orders/managed-order"
import type { OrderStatus, PaymentStatus } from "#contracts/orders/order"
import { announce } from "#medusa/events"
import type { PlacedOrder } from "#medusa/tables/placed-order"
import { notFound, wrongField } from "#platform/refusal"
import { cancelOrder } from "./cancel-order"
import { readManagedOrder } from "./managed-orders"
import { dispatch, markDelivered, retrack } from "./parcels"
import { changeOrderMoney, refundablePence, refundOrder, refuseSeeded } from "./refund-order"
import { releaseMissingUnits } from "./short-pick"

/** Why the money rules out this change of payment status, or null. */
function paymentProblem(order: ManagedOrder, wanted: PaymentStatus): string | null {
  if (wanted === "Refunded" && order.refundablePence > 0) return null
  const total = formatPence(order.totalPence)
  const facts = {
    Paid: order.totalPence > 0 ? `${total} has been taken` : "this order was free",
    Refunded: `all ${total} has been refunded`,
    Pending: "the money has not been taken yet",
    Failed: "the money was never taken",
  }
  return `The payment cannot be marked ${wanted}, because ${facts[order.paymentStatus]}.`
}

/** Medusa merges metadata, and an empty string removes a key. */
async function noteOnOrder(
  container: MedusaContainer,
  orderId: string,
  metadata: Record<string, string>,
): Promise<void> {
  await container.resolve(Modules.ORDER).updateOrders(orderId, { metadata })
  await announce(container, OrderWorkflowEvents.UPDATED, [orderId])
}

/** A step forward happens for real. A step back, or any step of a demo order, changes only what is shown. */
async function moveTo(
  container: MedusaContainer,
  order: PlacedOrder,
  status: OrderStatus,
  trackingNumber: string,
  by: string,
): Promise<void> {
  const forward =
    !order.snapshot.seeded && ORDER_STATUSES.indexOf(status) > ORDER_STATUSES.indexOf(order.reached)
  if (forward) {
    await releaseMissingUnits(container, order.id)
    await dispatch(container, order, trackingNumber, by)
    if (status === "Delivered") await markDelivered(container, order.id)
  }
  const real = forward || status === order.reached
  await noteOnOrder(container, order.id, {
    status_reached: real ? "" : order.reached,
    status_shown: real ? "" : status,
    ...(forward && { tracking_number: "" }),
  })
}

/** Everything is checked before anything is done. A value that the order has already is passed over. */
export function updateOrder(
  container: MedusaContainer,
  orderId: string,
  update: OrderUpdate,
  by: string,
): Promise<void> {
  return changeOrderMoney(container, orderId, by, async (container, order) => {
    if (!order) throw notFound("Order not found")
    const now = await readManagedOrder(container, orderId)
    const {
      status = now.status,
      paymentStatus = now.paymentStatus,
      trackingNumber = now.trackingNumber,
    } = update
    const moving = status !== now.status
    const cancelling = moving && status === "Cancelled"
    const refunding = paymentStatus !== now.paymentStatus
    if (moving && now.status === "Cancelled")
      throw wrongField("status", "This order has been cancelled, and that is final.")
    if (cancelling || refunding) refuseSeeded(order)
    const problem = refunding && paymentProblem(now, paymentStatus)
    if (problem) throw wrongField("paymentStatus", problem)

    if (cancelling) await cancelOrder(container, order, by)
    else if (refunding)
      await refundOrder(container, order, {
        pence: refundablePence(order),
        by,
        note: "Refunded in full",
      })
    if (trackingNumber !== now.trackingNumber) {
      const parcel = order.shipments.at(-1)
      if (parcel) await retrack(container, parcel.id, trackingNumber)
      else await noteOnOrder(container, orderId, { tracking_number: trackingNumber })
    }
    if (moving && !cancelling) await moveTo(container, order, status, trackingNumber, by)
  })
}
