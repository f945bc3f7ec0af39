import type { MedusaContainer } from "@medusajs/framework/types"
import { sql } from "#platform/sql"

// What a shop knew of an order before it had a ledger: a checkout, and traces in Medusa's tables.

interface Units {
  lineId: string
  units: number
}

export interface OrderTraces {
  checkout: {
    id: string
    cart_id: string
    account_id: string | null
    snapshot: Record<string, unknown>
    page_id: string | null
  }
  orderId: string
  cancelledAt: string | null
  metadata: Partial<Record<"status_reached" | "status_shown" | "tracking_number", string>> | null
  email: string | null
  shipTo: Record<string, string | null> | null
  payment: {
    paidAt: string | null
    released: boolean
    intentId: string
    refunds: { id: string; stripeId: string }[] | null
  } | null
  /** Only those that were recorded whole. */
  refunds: {
    id: string
    at: string
    by: string | null
    pence: number
    note: string | null
    line: { packId: string; quantity: number } | null
  }[]
  /** A crash or an open return left money moved, or not, with no record of which. */
  unsure: boolean
  missingUnpaid: Units[]
  parcels: {
    id: string
    at: string
    shippedAt: string | null
    deliveredAt: string | null
    quiet: boolean
    tracking: { number: string; url: string | null; carrier: null }[]
    lines: Units[]
  }[]
  returns: { id: string; at: string; lines: (Units & { received: number; damaged: number })[] }[]
}

const TRACES = `
  select o.id as "orderId", o.metadata, o.email,
    json_build_object('id', c.id, 'cart_id', c.cart_id, 'account_id', c.account_id, 'snapshot', c.snapshot, 'page_id', c.page_id) as checkout,
    case when o.status = 'canceled' then to_json(coalesce(o.canceled_at, o.updated_at)) end as "cancelledAt",
    (select to_json(a) from order_address a where id = o.shipping_address_id) as "shipTo",
    case when p.id is not null then json_build_object('paidAt', p.captured_at, 'released', p.canceled_at is not null,
      'intentId', p.data -> 'intentId', 'refunds', p.data -> 'refunds') end as payment,
    array(
      select json_build_object('id', r.id, 'at', r.created_at, 'by', r.created_by, 'pence', round(r.amount * 100),
        'note', r.note, 'line', r.metadata -> 'line')
      from refund r where r.payment_id = p.id and r.deleted_at is null
        and exists (select from order_transaction where order_id = o.id and reference_id = r.id and deleted_at is null)
      order by r.id) as refunds,
    exists (select from refund r where r.payment_id = p.id and r.deleted_at is null and not exists (
      select from issued_document where id = r.id))
      or exists (select from order_change where order_id = o.id and status in ('pending', 'requested') and deleted_at is null) as unsure,
    array(
      select json_build_object('lineId', line.id, 'units', (line.metadata ->> 'missing_unpaid')::int)
      from order_item item join order_line_item line on line.id = item.item_id
      where item.order_id = o.id and item.version = 1 and item.deleted_at is null and line.metadata ->> 'missing_unpaid' is not null
    ) as "missingUnpaid",
    array(
      select json_build_object('id', f.id, 'at', f.created_at, 'shippedAt', f.shipped_at, 'deliveredAt', f.delivered_at,
        'quiet', coalesce(f.metadata -> 'no_notification' = 'true', false),
        'tracking', array(
          select json_build_object('number', tracking_number, 'carrier', null, 'url', case when tracking_url ~* '^(http|https)://' then tracking_url end)
          from fulfillment_label where fulfillment_id = f.id and deleted_at is null and tracking_number <> '' order by id),
        'lines', array(
          select json_build_object('lineId', a.details ->> 'reference_id', 'units', (a.details ->> 'quantity')::numeric)
          from order_change_action a
          where a.order_id = o.id and a.reference_id = f.id and a.action = 'FULFILL_ITEM' and a.applied and a.deleted_at is null))
      from order_fulfillment link join fulfillment f on f.id = link.fulfillment_id
      where link.order_id = o.id and link.deleted_at is null and f.canceled_at is null order by f.id) as parcels,
    array(
      select json_build_object('id', r.id, 'at', r.created_at, 'lines', array(
        select json_build_object('lineId', item_id, 'units', quantity, 'received', received_quantity, 'damaged', damaged_quantity)
        from return_item where return_id = r.id and deleted_at is null))
      from return r where r.order_id = o.id and r.deleted_at is null and r.canceled_at is null
        and r.status not in ('open', 'canceled') order by r.id) as returns
  from checkout c join "order" o on o.id = c.order_id
  left join lateral (
    select p.* from order_payment_collection link join payment p on p.payment_collection_id = link.payment_collection_id
    where link.order_id = o.id and link.deleted_at is null and p.deleted_at is null and p.data ->> 'pageId' = c.page_id limit 1
  ) p on true
  where c.order_id = any(:ids)`

export async function listUnledgeredOrders(container: MedusaContainer): Promise<string[]> {
  const rows = await sql<{ id: string }>(
    container,
    `select o.id from checkout c join "order" o on o.id = c.order_id and o.deleted_at is null
     where not exists (select from order_record where order_id = o.id) order by o.id`,
  )
  return rows.map(({ id }) => id)
}

export function readOrderTraces(container: MedusaContainer, ids: string[]): Promise<OrderTraces[]> {
  return sql(container, TRACES, { ids })
}

/** A change that a crash left open blocks every later one. A return that staff are drafting stays. */
export async function closeAbandonedChanges(
  container: MedusaContainer,
  ids: string[],
): Promise<void> {
  await sql(
    container,
    `update order_change set status = 'canceled', canceled_at = now()
     where order_id = any(:ids) and status in ('pending', 'requested') and return_id is null`,
    { ids },
  )
}
