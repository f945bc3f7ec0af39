import type { MedusaContainer } from "@medusajs/framework/types"
import { ContainerRegistrationKeys, Modules } from "@medusajs/framework/utils"
import {
  cancelOrderFulfillmentWorkflow,
  createOrderFulfillmentWorkflow,
  createOrderShipmentWorkflow,
  markOrderFulfillmentAsDeliveredWorkflow,
} from "@medusajs/medusa/core-flows"
import { readOrderItems, unitsToPack, usableOptionId } from "#medusa/tables/order-items"
import type { PlacedOrder } from "#medusa/tables/placed-order"
import { wrongField } from "#platform/refusal"

function labelsFor(
  trackingNumber: string,
): { tracking_number: string; tracking_url: string; label_url: string }[] {
  return trackingNumber
    ? [{ tracking_number: trackingNumber, tracking_url: "", label_url: "" }]
    : []
}

export async function unpack(
  container: MedusaContainer,
  order: PlacedOrder,
  by?: string,
): Promise<void> {
  for (const id of order.packedIds) {
    await cancelOrderFulfillmentWorkflow(container).run({
      input: { order_id: order.id, fulfillment_id: id, canceled_by: by },
    })
  }
}

/** Packs whatever is still to pack, less what is missing, and sends every packed parcel. */
export async function dispatch(
  container: MedusaContainer,
  order: PlacedOrder,
  trackingNumber: string,
  by: string,
): Promise<void> {
  const items = (await readOrderItems(container, order))
    .map((item) => ({ id: item.id, quantity: unitsToPack(item) }))
    .filter(({ quantity }) => quantity > 0)
  const parcelIds = [...order.packedIds]
  const common = { order_id: order.id, created_by: by }
  if (items.length > 0) {
    const { result } = await createOrderFulfillmentWorkflow(container).run({
      input: { ...common, items, shipping_option_id: await usableOptionId(container, order.id) },
    })
    parcelIds.push(result.id)
  }
  if (parcelIds.length === 0 && !order.dispatched)
    throw wrongField(
      "status",
      "Every item is missing, so there is nothing to send. Cancel the order instead.",
    )
  for (const id of parcelIds) {
    const labels = id === parcelIds.at(-1) ? labelsFor(trackingNumber) : []
    // The workflow ships what the parcel holds, whatever items it is given.
    await createOrderShipmentWorkflow(container).run({
      input: { ...common, fulfillment_id: id, items: [], labels },
    })
  }
}

export async function markDelivered(container: MedusaContainer, orderId: string): Promise<void> {
  const { data } = await container.resolve(ContainerRegistrationKeys.QUERY).graph({
    entity: "order_fulfillment",
    fields: ["fulfillment_id"],
    filters: { order_id: orderId },
  })
  const parcels = await container
    .resolve(Modules.FULFILLMENT)
    .listFulfillments({ id: data.map((link: { fulfillment_id: string }) => link.fulfillment_id) })
  for (const { id } of parcels.filter((parcel) => !parcel.canceled_at && !parcel.delivered_at))
    await markOrderFulfillmentAsDeliveredWorkflow(container).run({
      input: { orderId, fulfillmentId: id },
    })
}

/** Replaces a parcel's latest tracking number, and keeps any others. */
export async function retrack(
  container: MedusaContainer,
  parcelId: string,
  trackingNumber: string,
): Promise<void> {
  const fulfilments = container.resolve(Modules.FULFILLMENT)
  const { labels } = await fulfilments.retrieveFulfillment(parcelId, { relations: ["labels"] })
  const kept = labels
    .map(({ id }) => id)
    .sort()
    .slice(0, -1)
  await fulfilments.updateFulfillment(parcelId, {
    labels: [...kept.map((id) => ({ id })), ...labelsFor(trackingNumber)],
  })
}
