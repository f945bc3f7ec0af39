import type { MedusaContainer } from "@medusajs/framework/types"
import { londonClock } from "#contracts/common/dates"
import { readPlacedOrder } from "#medusa/tables/placed-order"
import { environment } from "#platform/environment"
import { sql } from "#platform/sql"
import { settlePoints } from "../accounts/points-ledger"
import { issueDocuments } from "../books/issue-documents"
import { estimateDelivery } from "../delivery/rules/estimate"
import { queueMail } from "../mail/queue-mail"
import { currentShop } from "../settings/current-shop"
import { withOrderLock } from "./order-lock"
import { orderKey } from "./order-view"
import type { OrderMailFacts } from "./rules/order-mails"
import { cancellationMail, confirmationMail, dispatchMail, refundMail } from "./rules/order-mails"

/**
 * Gives an order the documents, points and e-mails that its present state calls for. It works from what is
 * stored and not from events, so it can be run at any time and as often as anyone likes.
 */
export function writeUpOrder(container: MedusaContainer, orderId: string): Promise<void> {
  return withOrderLock(container, orderId, async () => {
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

const unsent = (key: string): string => `not exists (select from outgoing_mail where key = ${key})`

/** Orders with news that has had no e-mail, because an event was lost or the process died. */
export async function findOrdersToWriteUp(container: MedusaContainer): Promise<string[]> {
  const rows = await sql<{ id: string }>(
    container,
    `select order_id as id from checkout where status = 'paid' and email <> '' and order_id in (
       select id from "order" o where status = 'canceled' and ${unsent("'cancellation:' || o.id")}
       union select link.order_id from fulfillment f join order_fulfillment link on link.fulfillment_id = f.id
         where f.shipped_at is not null and f.canceled_at is null
           and f.metadata -> 'no_notification' is distinct from 'true' and ${unsent("'dispatch:' || f.id")}
       union select link.order_id from refund r join payment p on p.id = r.payment_id
         join order_payment_collection link on link.payment_collection_id = p.payment_collection_id
         where r.deleted_at is null and ${unsent("'refund:' || r.id")})`,
  )
  return rows.map(({ id }) => id)
}
