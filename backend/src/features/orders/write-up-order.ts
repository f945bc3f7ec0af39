import type { MedusaContainer } from "@medusajs/framework/types"
import { londonClock } from "#contracts/common/dates"
import { settlePoints } from "#features/accounts"
import { issueDocuments } from "#features/books"
import { estimateDelivery } from "#features/delivery"
import { queueMail } from "#features/mail"
import { currentShop } from "#features/settings"
import { findOrdersToWriteUp } from "#medusa/tables/order-news"
import { readPlacedOrder } from "#medusa/tables/placed-order"
import { environment } from "#platform/environment"
import { keepGoing } from "#platform/keep-going"
import { withOrderLock } from "./order-lock"
import { orderKey } from "./order-view"
import {
  cancellationMail,
  confirmationMail,
  dispatchMail,
  type OrderMailFacts,
  refundMail,
} from "./rules/order-mails"

/**
 * Gives an order the documents, points and e-mails that its present state calls for. It works from what is
 * stored and not from events, so it can be run at any time and as often as anyone likes.
 */
export function writeUpOrder(container: MedusaContainer, orderId: string): Promise<void> {
  return withOrderLock(container, orderId, async (container) => {
    const order = await readPlacedOrder(container, orderId)
    if (!order || order.snapshot.seeded || order.payment?.capturedPence === 0) return
    const documents = await issueDocuments(container, order)
    const { snapshot } = order
    const credits = [...documents.values()].filter(({ kind }) => kind === "creditNote")
    await settlePoints(
      container,
      order,
      credits.map(({ breakdown }) => breakdown),
    )
    if (!snapshot.details.email) return
    const { settings } = currentShop()
    const origin = environment().PUBLIC_URL
    const estimate = estimateDelivery(snapshot.delivery.time, order.placedAt, settings.closedDays)
    const facts: OrderMailFacts = {
      shop: { ...settings.details, vatNumber: snapshot.vatNumber ?? settings.details.vatNumber },
      origin,
      orderNumber: order.number,
      link: `${origin}/order-confirmation/${order.id}?key=${orderKey(order.id)}`,
      snapshot,
      estimate: estimate && estimate.to > londonClock(new Date()).day ? estimate : null,
      invoice: documents.get(order.id) ?? null,
    }
    const mails = new Map([[`confirmation:${order.id}`, () => confirmationMail(facts)]])
    for (const { id, quiet, tracking } of order.shipments) {
      if (!quiet) mails.set(`dispatch:${id}`, () => dispatchMail(facts, tracking))
    }
    if (order.status === "Cancelled")
      mails.set(`cancellation:${order.id}`, () => cancellationMail(facts))
    for (const [id, document] of documents) {
      if (id !== order.id) mails.set(`refund:${id}`, () => refundMail(facts, document))
    }
    for (const [key, write] of mails)
      await queueMail(container, { key, to: snapshot.details.email, message: write() })
  })
}

export async function writeUpOrders(container: MedusaContainer): Promise<void> {
  for (const id of await findOrdersToWriteUp(container)) {
    await keepGoing(container, `write up order ${id}`, writeUpOrder(container, id))
  }
}
