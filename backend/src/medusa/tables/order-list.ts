import type { MedusaContainer } from "@medusajs/framework/types"
import type { Paged } from "#contracts/common/paging"
import {
  type ManagedOrderRow,
  ORDER_STATUSES,
  PAYMENT_STATUSES,
} from "#contracts/orders/managed-order"
import { orderNumber } from "#contracts/orders/order"
import { sql } from "#platform/sql"
import type { fromMedusaAddress } from "../rules/address"
import { ORDER_STATUS } from "./placed-order"

const PLACED = `from "order" o join checkout c on c.order_id = o.id and o.deleted_at is null`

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
    `with found as (select o.id, o.created_at, o.display_id ${PLACED} where ${where})
     select (select count(*)::int from found),
       array(select id from found o ${NEWEST_FIRST} limit :limit offset :offset) as ids`,
    { ...bindings, limit, offset },
  )
  const rows = await sql<StoredRow>(
    container,
    `select ${COLUMNS} ${PLACED} where o.id = any(:ids) ${NEWEST_FIRST}`,
    { ids: found.ids },
  )
  return { count: found.count, rows: rows.map(toRow) }
}

export interface Particulars {
  heldTracking: string | null
  /** Staff can correct it on Medusa's page, and the parcel must follow. */
  shipTo: Parameters<typeof fromMedusaAddress>[0] | null
}

const ONE_ORDER = `
  select ${COLUMNS}, o.metadata ->> 'tracking_number' as "heldTracking",
    (select to_json(a) from order_address a where id = o.shipping_address_id) as "shipTo"
  ${PLACED} where o.id = :orderId`

export async function readOrderRow(
  container: MedusaContainer,
  orderId: string,
): Promise<(Particulars & { row: ManagedOrderRow }) | null> {
  const [stored] = await sql<StoredRow & Particulars>(container, ONE_ORDER, { orderId })
  if (!stored) return null
  const { heldTracking, shipTo, ...row } = stored
  return { heldTracking, shipTo, row: toRow(row) }
}
