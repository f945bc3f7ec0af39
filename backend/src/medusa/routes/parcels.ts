import { POST as cancelFulfilment } from "@medusajs/medusa/api/admin/orders/[id]/fulfillments/[fulfillment_id]/cancel/route"
import { POST as markDelivered } from "@medusajs/medusa/api/admin/orders/[id]/fulfillments/[fulfillment_id]/mark-as-delivered/route"
import { POST as createShipment } from "@medusajs/medusa/api/admin/orders/[id]/fulfillments/[fulfillment_id]/shipments/route"
import { POST as createFulfilment } from "@medusajs/medusa/api/admin/orders/[id]/fulfillments/route"
import { line } from "#contracts/common/text"
import { MAX_TRACKING_LENGTH } from "#contracts/orders/inputs"
import { deliver, pack, refuseUntimely, ship, unpack, withCarrier } from "#features/orders"
import { parseOrRefuse } from "#platform/refusal"
import { paramOf } from "#platform/requests"
import { refetch, throughLedger } from "./through-ledger"

export const packParcel = throughLedger(
  "order",
  createFulfilment,
  async (req, { orderId, change }) => {
    const { items, location_id: locationId } = req.validatedBody
    const lines = items
      .filter(({ quantity }) => quantity !== 0)
      .map(({ id, quantity }) => ({ lineId: id, units: quantity }))
    await change((order) => pack(order, lines, locationId))
    return { order: await refetch(req, "order", orderId) }
  },
)

export const unpackParcel = throughLedger(
  "order",
  cancelFulfilment,
  async (req, { orderId, change }) => {
    await change((order) => unpack(order, paramOf(req, "fulfillment_id")))
    return { order: await refetch(req, "order", orderId) }
  },
)

export const shipParcel = throughLedger(
  "order",
  createShipment,
  async (req, { orderId, change }) => {
    const { labels = [], no_notification: quiet } = req.validatedBody
    const tracking = labels
      .map(({ tracking_number: number, tracking_url: url }) => ({
        number: parseOrRefuse(line(MAX_TRACKING_LENGTH), number),
        url: /^https?:\/\//i.test(url) ? url : null,
      }))
      .filter(({ number }) => number)
    await change((order) => {
      refuseUntimely(order, { parcelId: paramOf(req, "fulfillment_id") })
      const numbers = tracking.map((typed) => withCarrier(order, typed))
      ship(order, paramOf(req, "fulfillment_id"), numbers, quiet)
    })
    return { order: await refetch(req, "order", orderId) }
  },
)

export const deliverParcel = throughLedger(
  "order",
  markDelivered,
  async (req, { orderId, change }) => {
    await change((order) => deliver(order, paramOf(req, "fulfillment_id")))
    return { order: await refetch(req, "order", orderId) }
  },
)
