import type { MedusaContainer } from "@medusajs/framework/types"
import { assembleAddress } from "#contracts/checkout/details"
import type { Paged } from "#contracts/common/paging"
import type { ManagedLine, ManagedOrder, ManagedOrderRow } from "#contracts/orders/managed-order"
import { ORDER_STATUSES, PAYMENT_STATUSES } from "#contracts/orders/managed-order"
import { orderNumber } from "#contracts/orders/order"
import { readOrderItems } from "#medusa/tables/order-items"
import type { PlacedOrder } from "#medusa/tables/placed-order"
import { ORDER_STATUS, readPlacedOrder, refundedPence } from "#medusa/tables/placed-order"
import { notFound } from "#platform/refusal"
import { sql } from "#platform/sql"
import { readDocuments } from "../books/read-documents"
import { paidByLine } from "./rules/line-refund"

const ORDERS = `from "order" o join checkout c on c.order_id = o.id and o.deleted_at is null`

const SEEDED = `coalesce(c.snapshot -> 'seeded' = 'true', false)`

const paidBy = (condition: string): string => `o.id in (
  select link.order_id from payment p
  join order_payment_collection link on link.payment_collection_id = p.payment_collection_id
  where p.deleted_at is null and p.provider_id <> 'pp_system_default' and ${condition})`

// Each list is of the exceptions and is made once, so a search does not look up every order's payment.
const PAYMENT_STATUS = `
  case when ${paidBy("p.captured_at is null and p.canceled_at is not null")} then 'Failed'
       when ${paidBy("p.captured_at is null")} then 'Pending'
       when ${paidBy(`(p.id, round(p.amount, 2)) in (
         select payment_id, round(sum(amount), 2) from refund where deleted_at is null group by payment_id)`)} then 'Refunded'
       when o.status = 'canceled' and ${SEEDED} then 'Refunded'
       else 'Paid' end`

const COLUMNS = `
  o.id, o.display_id as "displayId", to_json(o.created_at) as "placedAt", ${ORDER_STATUS} as status,
  ${PAYMENT_STATUS} as "paymentStatus", c.snapshot -> 'breakdown' -> 'totalPence' as "totalPence", ${SEEDED} as seeded`

const NEWEST_FIRST = "order by o.created_at desc, o.display_id desc"

type StoredRow = Omit<ManagedOrderRow, "number"> & { displayId: number }

function toRow({ displayId, ...row }: StoredRow): ManagedOrderRow {
  return { ...row, number: orderNumber(displayId) }
}

/** Statuses are worked out order by order, so they are asked for only when the words could be one. */
function searchFor(q: string): { where: string; bindings: Record<string, string | string[]> } {
  const typed = q.replace(/^#\s*/, "").toLowerCase()
  if (!typed) return { where: "true", bindings: {} }
  if (/^\d+$/.test(typed)) {
    const where =
      "o.display_id::text = ltrim(:typed, '0') or starts_with(lpad(o.display_id::text, 8, '0'), :typed)"
    return { where, bindings: { typed } }
  }
  const named = (names: string[]): string[] =>
    names.filter((name) => name.toLowerCase().includes(typed))
  const [statuses, payments] = [named(ORDER_STATUSES), named(PAYMENT_STATUSES)]
  const conditions = [
    "strpos(lower(o.id), :typed) > 0",
    payments.length > 0 && `${PAYMENT_STATUS} = any(:payments)`,
    statuses.length > 0 && `${ORDER_STATUS} = any(:statuses)`,
  ]
  return { where: conditions.filter(Boolean).join(" or "), bindings: { typed, statuses, payments } }
}

export async function searchOrders(
  container: MedusaContainer,
  { q, limit, offset }: { q: string; limit: number; offset: number },
): Promise<Paged<ManagedOrderRow>> {
  const { where, bindings } = searchFor(q)
  const [found = { count: 0, ids: [] }] = await sql<{ count: number; ids: string[] }>(
    container,
    `with found as (select o.id, o.created_at, o.display_id ${ORDERS} where ${where})
     select (select count(*)::int from found),
       array(select id from found o ${NEWEST_FIRST} limit :limit offset :offset) as ids`,
    { ...bindings, limit, offset },
  )
  const rows = await sql<StoredRow>(
    container,
    `select ${COLUMNS} ${ORDERS} where o.id = any(:ids) ${NEWEST_FIRST}`,
    { ids: found.ids },
  )
  return { count: found.count, rows: rows.map(toRow) }
}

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

interface Particulars {
  heldTracking: string | null
  /** Staff can correct it on Medusa's page, and the parcel must follow. */
  shipTo: Partial<PlacedOrder["snapshot"]["details"]> | null
}

const ONE_ORDER = `
  select ${COLUMNS}, o.metadata ->> 'tracking_number' as "heldTracking",
    (select json_build_object(
       'firstName', coalesce(first_name, ''), 'lastName', coalesce(last_name, ''), 'phone', coalesce(phone, ''),
       'address', coalesce(address_1, ''), 'address2', coalesce(address_2, ''),
       'city', coalesce(city, ''), 'postcode', coalesce(postal_code, ''))
     from order_address where id = o.shipping_address_id) as "shipTo"
  ${ORDERS} where o.id = :orderId`

export async function readManagedOrder(
  container: MedusaContainer,
  orderId: string,
): Promise<ManagedOrder> {
  const [order, documents, [stored]] = await Promise.all([
    readPlacedOrder(container, orderId),
    readDocuments(container, orderId),
    sql<StoredRow & Particulars>(container, ONE_ORDER, { orderId }),
  ])
  if (!order || !stored) throw notFound("Order not found")
  const { heldTracking, shipTo, ...row } = stored
  const details = { ...order.snapshot.details, ...shipTo }
  const lines = await readManagedLines(container, order)
  const parcel = order.shipments.at(-1)
  return {
    ...toRow(row),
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
