import type { MedusaContainer } from "@medusajs/framework/types"
import { assembleAddress } from "#contracts/checkout/details"
import type { ManagedLine, ManagedOrder } from "#contracts/orders/managed-order"
import { readDocuments } from "#features/books"
import { fromMedusaAddress } from "#medusa/rules/address"
import { readOrderItems } from "#medusa/tables/order-items"
import { readOrderRow } from "#medusa/tables/order-list"
import { type PlacedOrder, readPlacedOrder, refundedPence } from "#medusa/tables/placed-order"
import { notFound } from "#platform/refusal"
import { paidByLine } from "./rules/line-refund"

export async function readManagedLines(
  container: MedusaContainer,
  order: PlacedOrder,
): Promise<ManagedLine[]> {
  const items = new Map((await readOrderItems(container, order)).map((item) => [item.packId, item]))
  const { lines, breakdown } = order.snapshot
  const paid = paidByLine(
    lines.map((line) => ({ ...line, discountPence: items.get(line.packId)?.discountPence ?? 0 })),
    breakdown,
  )
  return lines.map((line, index) => ({
    ...line,
    sku: items.get(line.packId)?.sku ?? null,
    missing: items.get(line.packId)?.missing ?? 0,
    paidPence: paid[index] ?? 0,
  }))
}

export async function readManagedOrder(
  container: MedusaContainer,
  orderId: string,
): Promise<ManagedOrder> {
  const [order, documents, stored] = await Promise.all([
    readPlacedOrder(container, orderId),
    readDocuments(container, orderId),
    readOrderRow(container, orderId),
  ])
  if (!order || !stored) throw notFound("Order not found")
  const { heldTracking, shipTo, row } = stored
  const details = { ...order.snapshot.details, ...(shipTo && fromMedusaAddress(shipTo)) }
  const lines = await readManagedLines(container, order)
  const parcel = order.shipments.at(-1)
  return {
    ...row,
    dispatched: order.dispatched,
    trackingNumber: (parcel ? parcel.tracking.at(-1)?.number : heldTracking) ?? "",
    recipient: {
      name: `${details.firstName} ${details.lastName}`,
      address: assembleAddress(details) ?? "",
      phone: details.phone,
    },
    deliveryName: order.snapshot.delivery.name,
    collection: Boolean(order.snapshot.delivery.collection),
    idCheck: lines.some(
      ({ ageRestricted, quantity, missing }) => ageRestricted && missing < quantity,
    ),
    refundedPence: refundedPence(order.payment),
    refundablePence: (order.payment?.capturedPence ?? 0) - refundedPence(order.payment),
    lines,
    documents: [...documents.values()].map(({ kind, number }) => ({ kind, number })),
    untaxed: order.snapshot.breakdown.untaxed,
  }
}
