import type { MedusaContainer } from "@medusajs/framework/types"
import { z } from "zod"
import { documentLineSchema } from "#contracts/books/vat-document"
import { type OrderSnapshot, snapshotOf } from "#contracts/checkout/order-snapshot"
import { orderNumber, type OrderStatus, type Tracking } from "#contracts/orders/order"
import { sql } from "#platform/sql"

export interface Shipment {
  id: string
  /** Staff asked for no e-mail about it. */
  quiet: boolean
  tracking: Tracking[]
}

const refundedLineSchema = documentLineSchema.extend({ packId: z.string() })
export type RefundedLine = z.output<typeof refundedLineSchema>

// Whatever else Medusa or a plugin has noted on a refund makes it one for a bare amount.
const refundNotesSchema = z.object({ line: refundedLineSchema.optional() }).nullable().catch(null)

export interface OrderPayment {
  id: string
  data: unknown
  capturedPence: number
  /** `whole` is false for one that a crash left half recorded. */
  refunds: { id: string; pence: number; whole: boolean; metadata: { line?: RefundedLine } | null }[]
}

/** An order that came through the checkout, with everything that has happened to it since. */
export interface PlacedOrder {
  id: string
  number: string
  placedAt: Date
  status: OrderStatus
  /** How far its parcels have really come, whatever status is shown. */
  reached: Exclude<OrderStatus, "Cancelled">
  /** Some of it has left the shop. */
  dispatched: boolean
  /** Fulfilments that are packed and have not left. */
  packedIds: string[]
  checkoutId: string
  cartId: string
  snapshot: OrderSnapshot
  shipments: Shipment[]
  /** Null for a free order, or one of the demo's. */
  payment: OrderPayment | null
}

const FULFILMENTS = `
  from order_fulfillment link join fulfillment f on f.id = link.fulfillment_id
  where link.order_id = o.id and link.deleted_at is null and f.canceled_at is null`

const REACHED = `
  select case when bool_and(f.delivered_at is not null) then 'Delivered'
              when bool_or(coalesce(f.shipped_at, f.delivered_at) is not null) then 'Shipped'
              else 'Processing' end as reached
  ${FULFILMENTS}`

/** An expression on `"order" o`. A step back holds only until the parcels move on again. */
export const ORDER_STATUS = `
  case when o.status = 'canceled' then 'Cancelled' else (
    select case when o.metadata ->> 'status_reached' = reached
                 and o.metadata ->> 'status_shown' in ('Processing', 'Shipped', 'Delivered')
                then o.metadata ->> 'status_shown' else reached end
    from (${REACHED}) parcels
  ) end`

const ORDER = `
  select o.id, o.display_id as "displayId", o.created_at as "placedAt", ${ORDER_STATUS} as status,
    (${REACHED}) as reached,
    exists (select ${FULFILMENTS} and coalesce(f.shipped_at, f.delivered_at) is not null) as dispatched,
    array(select f.id ${FULFILMENTS} and coalesce(f.shipped_at, f.delivered_at) is null) as "packedIds",
    c.id as "checkoutId", c.cart_id as "cartId", c.snapshot,
    coalesce((
      select json_agg(json_build_object(
        'id', f.id, 'quiet', coalesce(f.metadata -> 'no_notification' = 'true', false),
        'tracking', coalesce((
          select json_agg(json_build_object(
            'number', tracking_number, 'url', case when tracking_url ~* '^(http|https)://' then tracking_url end
          ) order by id)
          from fulfillment_label where fulfillment_id = f.id and deleted_at is null and tracking_number <> ''
        ), '[]')
      ) order by f.id)
      ${FULFILMENTS} and f.shipped_at is not null
    ), '[]') as shipments,
    (
      select json_build_object(
        'id', p.id, 'data', p.data,
        'capturedPence', case when p.captured_at is null then 0 else round(p.amount * 100) end,
        'refunds', coalesce((
          select json_agg(json_build_object(
            'id', r.id, 'pence', round(r.amount * 100), 'metadata', r.metadata,
            'whole', exists (
              select from order_transaction where order_id = o.id and reference_id = r.id and deleted_at is null)
          ) order by r.id)
          from refund r where r.payment_id = p.id and r.deleted_at is null
        ), '[]'))
      from order_payment_collection link join payment p on p.payment_collection_id = link.payment_collection_id
      where link.order_id = o.id and p.deleted_at is null and p.data ->> 'pageId' = c.page_id limit 1
    ) as payment
  from checkout c join "order" o on o.id = c.order_id
  where o.id = :orderId and o.deleted_at is null`

export async function readPlacedOrder(
  container: MedusaContainer,
  orderId: string,
): Promise<PlacedOrder | null> {
  const [row] = await sql<Omit<PlacedOrder, "number"> & { displayId: number }>(container, ORDER, {
    orderId,
  })
  if (!row) return null
  for (const refund of row.payment?.refunds ?? [])
    refund.metadata = refundNotesSchema.parse(refund.metadata)
  return { ...row, snapshot: snapshotOf(row), number: orderNumber(row.displayId) }
}

export function refundedPence(payment: OrderPayment | null): number {
  return payment?.refunds.reduce((total, { pence, whole }) => total + (whole ? pence : 0), 0) ?? 0
}
