import type { MedusaContainer } from "@medusajs/framework/types"
import { sum } from "#contracts/common/pence"
import { sql } from "#platform/sql"
import type { PlacedOrder } from "./placed-order"

/** One of Medusa's order lines, and where its units are. */
export interface OrderItem {
  id: string
  packId: string
  sku: string | null
  quantity: number
  /** Short-picked: they will never be sent. */
  missing: number
  /** Short-picked with no money to give back, so no refund records them. */
  missingUnpaid: number
  fulfilled: number
  returned: number
  /** Unrounded, from the priced cart that the order was made from. */
  discountPence: number
}

const ITEMS = `
  select line.id, line.variant_id as "packId", line.variant_sku as sku, item.quantity::int,
    item.fulfilled_quantity::int as fulfilled,
    (item.return_requested_quantity + item.return_received_quantity + item.return_dismissed_quantity)::int as returned,
    coalesce((line.metadata ->> 'missing_unpaid')::int, 0) as "missingUnpaid",
    (select coalesce(sum(off.amount) * 100, 0)::float8
     from cart_line_item bought join cart_line_item_adjustment off on off.item_id = bought.id and off.deleted_at is null
     where bought.cart_id = c.order_cart_id and bought.variant_id = line.variant_id and bought.deleted_at is null
    ) as "discountPence"
  from "order" o join checkout c on c.order_id = o.id
  join order_item item on item.order_id = o.id and item.version = o.version and item.deleted_at is null
  join order_line_item line on line.id = item.item_id
  where o.id = :orderId`

export async function readOrderItems(
  container: MedusaContainer,
  order: PlacedOrder,
): Promise<OrderItem[]> {
  const items = await sql<Omit<OrderItem, "missing">>(container, ITEMS, { orderId: order.id })
  const refunded =
    order.payment?.refunds.flatMap(({ whole, metadata }) => (whole && metadata?.line) || []) ?? []
  return items.map((item) => ({
    ...item,
    missing:
      item.missingUnpaid +
      sum(refunded.filter(({ packId }) => packId === item.packId).map(({ quantity }) => quantity)),
  }))
}

/** Below nothing when units were packed and then found to be missing. */
export function unitsToPack({ quantity, missing, fulfilled }: OrderItem): number {
  return quantity - missing - fulfilled
}

/** Medusa cannot fulfil by a delivery option that has since been deleted, so another stands in for it. */
export async function usableOptionId(
  container: MedusaContainer,
  orderId: string,
): Promise<string | undefined> {
  const [option] = await sql<{ id: string }>(
    container,
    `select id from shipping_option where deleted_at is null order by id in (
       select method.shipping_option_id from order_shipping link
       join order_shipping_method method on method.id = link.shipping_method_id where link.order_id = :orderId
     ) desc nulls last, id limit 1`,
    { orderId },
  )
  return option?.id
}

/** A line's reservations, each with no more than its units still to pack call for. */
export function readNeededReservations(
  container: MedusaContainer,
  item: OrderItem,
): Promise<{ id: string; quantity: number }[]> {
  return sql(
    container,
    `select r.id, least(r.quantity, :units * coalesce(kit.required_quantity, 1))::int as quantity
     from reservation_item r left join product_variant_inventory_item kit
       on kit.inventory_item_id = r.inventory_item_id and kit.variant_id = :packId and kit.deleted_at is null
     where r.line_item_id = :id and r.deleted_at is null`,
    { id: item.id, packId: item.packId, units: unitsToPack(item) },
  )
}
