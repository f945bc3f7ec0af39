import type { CreateFulfillmentDTO } from "@medusajs/framework/types"
import { FulfillmentWorkflowEvents, Modules, OrderWorkflowEvents } from "@medusajs/framework/utils"
import { fullName } from "#contracts/catalogue/naming"
import { currentShop } from "#features/settings"
import { toMedusaAddress } from "#medusa/rules/address"
import { linkParcel, readCarrier } from "#medusa/tables/order-parcels"
import type { EventOf } from "../rules/events"
import { byId } from "../rules/state"
import { showTracking } from "../rules/tracking"
import { type Copying, stockIn } from "./copying"
import { restoreUnpacked, type Stamp, takePacked } from "./move-stock"

interface Registration {
  order_id: string
  reference: string
  reference_id: string
  items: { id: string; quantity: number }[]
}

function registration({ order }: Copying, parcelId: string): Registration {
  const { lines } = byId(order.state.parcels, parcelId)
  const items = lines.map(({ lineId, units }) => ({ id: lineId, quantity: units }))
  return { order_id: order.id, reference: Modules.FULFILLMENT, reference_id: parcelId, items }
}

export async function copyPacked(
  copying: Copying,
  event: EventOf<"packed">,
  stamp: Stamp,
): Promise<void> {
  const [{ parcelId, lines, locationId }, { at, authorId }] = [event, stamp]
  const { tx, order } = copying
  const items = lines.flatMap((units) => {
    const { id, name, size, sku } = byId(order.state.lines, units.lineId)
    const item = {
      line_item_id: id,
      title: fullName({ name, size }),
      sku: sku ?? "",
      barcode: "",
    }
    const stock = stockIn(copying, [units])
    return stock.length > 0
      ? stock.map(({ itemId, quantity }) => ({ ...item, inventory_item_id: itemId, quantity }))
      : { ...item, quantity: units.units }
  })
  const parcel: CreateFulfillmentDTO & { id: string } = {
    ...(await readCarrier(tx.container, order.id)),
    id: parcelId,
    location_id: locationId ?? currentShop().ids.stockLocationId,
    delivery_address: toMedusaAddress(order.head.contact),
    order: { id: order.id, display_id: order.head.displayId, email: order.head.contact.email },
    packed_at: new Date(at),
    created_by: authorId,
    items,
    labels: [],
  }
  await tx.call(Modules.FULFILLMENT, (parcels, context) =>
    parcels.createFulfillment(parcel, context),
  )
  await linkParcel(tx.container, order.id, parcelId)
  await tx.call(Modules.ORDER, (orders, context) =>
    orders.registerFulfillment(registration(copying, parcelId), context),
  )
  takePacked(copying, event, stamp)
  tx.emit(OrderWorkflowEvents.FULFILLMENT_CREATED, { order_id: order.id, fulfillment_id: parcelId })
}

export async function copyUnpacked(
  copying: Copying,
  { parcelId }: EventOf<"unpacked">,
  stamp: Stamp,
): Promise<void> {
  const { tx, order } = copying
  const { items, location_id: locationId } = await tx.call(
    Modules.FULFILLMENT,
    (parcels, context) => parcels.retrieveFulfillment(parcelId, { relations: ["items"] }, context),
  )
  await tx.call(Modules.FULFILLMENT, (parcels, context) =>
    parcels.cancelFulfillment(parcelId, context),
  )
  await tx.call(Modules.ORDER, (orders, context) =>
    orders.cancelFulfillment(registration(copying, parcelId), context),
  )
  const taken = items.map((item) => ({
    lineId: item.line_item_id ?? "",
    itemId: item.inventory_item_id ?? "",
    units: Number(item.quantity),
  }))
  await restoreUnpacked(copying, { parcelId, locationId, items: taken }, stamp)
  tx.emit(OrderWorkflowEvents.FULFILLMENT_CANCELED, {
    order_id: order.id,
    fulfillment_id: parcelId,
  })
}

function toLabels({
  tracking,
}: EventOf<"shipped" | "tracked">): Record<
  "tracking_number" | "tracking_url" | "label_url",
  string
>[] {
  return tracking.map(showTracking).map(({ number, url }) => ({
    tracking_number: number,
    tracking_url: url ?? "",
    label_url: "",
  }))
}

export async function copyShipped(
  copying: Copying,
  event: EventOf<"shipped">,
  { at, authorId }: Stamp,
): Promise<void> {
  const { tx } = copying
  const { parcelId, quiet } = event
  const update = { shipped_at: new Date(at), marked_shipped_by: authorId, labels: toLabels(event) }
  await tx.call(Modules.FULFILLMENT, (parcels, context) =>
    parcels.updateFulfillment(parcelId, update, context),
  )
  await tx.call(Modules.ORDER, (orders, context) =>
    orders.registerShipment(registration(copying, parcelId), context),
  )
  tx.emit(FulfillmentWorkflowEvents.SHIPMENT_CREATED, { id: parcelId, no_notification: quiet })
}

export async function copyTracking({ tx }: Copying, event: EventOf<"tracked">): Promise<void> {
  const { parcelId } = event
  if (parcelId)
    await tx.call(Modules.FULFILLMENT, (parcels, context) =>
      parcels.updateFulfillment(parcelId, { labels: toLabels(event) }, context),
    )
}

export async function copyDelivered(
  copying: Copying,
  { parcelId }: EventOf<"delivered">,
  { at }: Stamp,
): Promise<void> {
  const { tx } = copying
  await tx.call(Modules.FULFILLMENT, (parcels, context) =>
    parcels.updateFulfillment(parcelId, { delivered_at: new Date(at) }, context),
  )
  await tx.call(Modules.ORDER, (orders, context) =>
    orders.registerDelivery(registration(copying, parcelId), context),
  )
  tx.emit(FulfillmentWorkflowEvents.DELIVERY_CREATED, { id: parcelId })
}
