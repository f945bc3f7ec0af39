import type { MedusaContainer } from "@medusajs/framework/types"
import { assembleAddress } from "../contracts/checkout"
import type { OrderView } from "../contracts/order"
import type { VatDocument } from "../contracts/vat-document"
import { recommend } from "../domain/catalogue/pages"
import { estimateDelivery } from "../domain/delivery/estimate"
import { notFound } from "../lib/refusal"
import type { Claim } from "../lib/requests"
import { isSameSecret, signed } from "../lib/signing"
import { LIVE_CATALOGUE } from "../search/live-catalogue"
import { readDocuments } from "./documents"
import { readOrderItems } from "./order-items"
import { ownsOrder } from "./own-orders"
import type { PlacedOrder } from "./placed-order"
import { readPlacedOrder, refundedPence } from "./placed-order"

/** Goes in the links of an order's e-mails. */
export function orderKey(orderId: string): string {
  return signed(`order:${orderId}`)
}

function hasBrowserOrLink(order: PlacedOrder, { cartId, key }: Claim): boolean {
  return order.cartId === cartId || isSameSecret(key, orderKey(order.id))
}

/** Anyone with the order's id sees what it holds. Only its owner sees for whom. */
export async function readOrderView(
  container: MedusaContainer,
  orderId: string,
  claim: Claim,
): Promise<OrderView> {
  const [order, documents] = await Promise.all([
    readPlacedOrder(container, orderId),
    readDocuments(container, orderId),
  ])
  if (!order) throw notFound("Order not found")
  const { lines, breakdown, delivery, details } = order.snapshot
  const { index, shop } = container.resolve(LIVE_CATALOGUE)
  const bought = lines.flatMap(({ packId }) => index.pack(packId)?.entry.record.id ?? [])
  const personal = {
    name: `${details.firstName} ${details.lastName}`,
    email: details.email,
    address: assembleAddress(details) ?? "",
    documents: [...documents.values()].map(({ kind, number }) => ({ kind, number })),
  }
  const [inAccount, items] = await Promise.all([
    ownsOrder(container, claim.shopper, orderId),
    readOrderItems(container, order),
  ])
  return {
    id: orderId,
    number: order.number,
    placedAt: order.placedAt.toISOString(),
    status: order.status,
    lines,
    breakdown,
    delivery: {
      ...delivery,
      estimate: estimateDelivery(delivery.time, order.placedAt, shop.settings.closedDays),
    },
    tracking: order.shipments.flatMap(({ tracking }) => tracking),
    refundedPence: refundedPence(order.payment),
    missing: lines.flatMap(({ packId, name, size }) => {
      const quantity = items.find((item) => item.packId === packId)?.missing
      return quantity ? [{ name, size, quantity }] : []
    }),
    ageCheck: lines.some(({ ageRestricted }) => ageRestricted),
    personal: inAccount || hasBrowserOrLink(order, claim) ? personal : null,
    can: {
      buyAgain: inAccount,
      cancel: inAccount && !order.dispatched && order.status !== "Cancelled",
    },
    recommended: recommend(index, orderId, bought),
  }
}

export async function readOwnDocument(
  container: MedusaContainer,
  orderId: string,
  number: string,
  claim: Claim,
): Promise<VatDocument> {
  const [order, documents] = await Promise.all([
    readPlacedOrder(container, orderId),
    readDocuments(container, orderId),
  ])
  const document = [...documents.values()].find((issued) => issued.number === number)
  const owned =
    order &&
    (hasBrowserOrLink(order, claim) || (await ownsOrder(container, claim.shopper, orderId)))
  if (!document || !owned) throw notFound("Document not found")
  return document
}
