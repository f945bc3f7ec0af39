import type { MedusaRequest } from "@medusajs/framework/http"
import type { MedusaContainer } from "@medusajs/framework/types"
import type { SignedIn } from "#contracts/accounts/account"
import type { VatDocument } from "#contracts/books/vat-document"
import { assembleAddress } from "#contracts/checkout/details"
import type { OrderView } from "#contracts/orders/order"
import { shopperOf } from "#features/accounts"
import { readDocuments } from "#features/books"
import { guestCartIdOf } from "#features/cart"
import { productIndex, recommend } from "#features/catalogue"
import { estimateDelivery } from "#features/delivery"
import { currentShop } from "#features/settings"
import { readOrderItems } from "#medusa/tables/order-items"
import { type PlacedOrder, readPlacedOrder, refundedPence } from "#medusa/tables/placed-order"
import { notFound } from "#platform/refusal"
import { searchParamsOf } from "#platform/requests"
import { isSameSecret, signed } from "#platform/signing"
import { ownsOrder } from "./own-orders"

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
  const shop = currentShop()
  const bought = lines.flatMap(({ packId }) => productIndex.pack(packId)?.entry.record.id ?? [])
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
    recommended: recommend(productIndex, orderId, bought),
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

/** What a visitor can show to prove that an order is theirs. */
export interface Claim {
  cartId: string | null
  key: string | null
  shopper: SignedIn | null
}

export function claimOf(req: MedusaRequest): Claim {
  return {
    cartId: guestCartIdOf(req),
    key: searchParamsOf(req).get("key"),
    shopper: shopperOf(req),
  }
}
