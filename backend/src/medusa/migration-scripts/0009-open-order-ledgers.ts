import type { ExecArgs, MedusaContainer } from "@medusajs/framework/types"
import { snapshotOf } from "#contracts/checkout/order-snapshot"
import { readDocumentsById } from "#features/books"
import { concernsOf, openOrders, openSeededOrders, orderFromTraces } from "#features/orders"
import { inBatches } from "#platform/rules/batches"
import { sql } from "#platform/sql"
import { dropEmptyReturns } from "../tables/order-returns"
import { readPlacedOrders } from "../tables/placed-orders"
import {
  closeAbandonedChanges,
  listUnledgeredOrders,
  type OrderTraces,
  readOrderTraces,
} from "../tables/unledgered-orders"
import { inTransaction } from "../transaction"

const BATCH = 200

async function openSeeded(container: MedusaContainer, seeded: OrderTraces[]): Promise<void> {
  const plans = seeded.map(({ orderId, checkout, cancelledAt, parcels: [parcel] }) => {
    const sent = parcel?.deliveredAt ? "Delivered" : "Shipped"
    const status = cancelledAt ? "Cancelled" : parcel ? sent : "Processing"
    return { id: orderId, status, snapshot: snapshotOf(checkout) } as const
  })
  await openSeededOrders(container, plans)
  await sql(container, "delete from checkout where order_id = any(:ids)", {
    ids: plans.map(({ id }) => id),
  })
}

async function openReal(container: MedusaContainer, traced: OrderTraces[]): Promise<void> {
  const ids = traced.map(({ orderId }) => orderId)
  const placed = new Map((await readPlacedOrders(container, ids)).map((order) => [order.id, order]))
  const issued = await readDocumentsById(container, [
    ...ids,
    ...traced.flatMap(({ refunds }) => refunds.map(({ id }) => id)),
  ])
  const figures = new Map(issued.map(({ id, document }) => [id, document.breakdown]))

  const orders = traced.flatMap((traces) => {
    const made = placed.get(traces.orderId)
    if (!made) return []
    const order = orderFromTraces(made, traces, figures)
    order.progress.copied = order.entries.length
    order.progress.unread = traces.unsure
    // Medusa shows every other entry. This one has it put the order's payments and reservations right.
    if (traces.unsure) order.add({ kind: "checked" })
    return order
  })
  await closeAbandonedChanges(container, ids)
  await dropEmptyReturns(container, ids)
  await openOrders(
    container,
    orders,
    (order) => order.progress.unread || !figures.has(order.id) || concernsOf(order).length > 0,
  )
}

/** Gives each earlier order the ledger that it would have had. No document or figure changes. */
export default async function openOrderLedgers({ container }: ExecArgs): Promise<void> {
  for (const ids of inBatches(await listUnledgeredOrders(container), BATCH)) {
    await inTransaction(container, async ({ container }) => {
      const traced = await readOrderTraces(container, ids)
      await openSeeded(
        container,
        traced.filter(({ checkout }) => checkout.snapshot.seeded),
      )
      await openReal(
        container,
        traced.filter(({ checkout }) => !checkout.snapshot.seeded),
      )
    })
  }
  // So that the 30 days which Stripe remembers are read, for failed refunds and disputes.
  await sql(
    container,
    `update shop_setting set id = 'stripeReadTo', content = '{"value": 30}' where id = 'refundsReadTo'`,
  )
}
