import type { MedusaContainer } from "@medusajs/framework/types"
import { assembleAddress } from "../contracts/checkout"
import type { OrderStatus, OrderView } from "../contracts/order"
import { orderNumber } from "../contracts/order"
import type { OrderSnapshot } from "../domain/cart/order-snapshot"
import { recommend } from "../domain/catalogue/pages"
import { notFound } from "../lib/refusal"
import { sql } from "../lib/sql"
import { LIVE_CATALOGUE } from "../search/live-catalogue"

interface OrderRow {
  displayId: number
  placedAt: Date
  status: OrderStatus
  cartId: string
  snapshot: OrderSnapshot
}

const ORDER = `
  select o.display_id as "displayId", o.created_at as "placedAt", c.cart_id as "cartId", c.snapshot,
    case when o.status = 'canceled' then 'Cancelled' else coalesce((
      select case when bool_and(f.delivered_at is not null) then 'Delivered'
                  when bool_or(coalesce(f.shipped_at, f.delivered_at) is not null) then 'Shipped' end
      from order_fulfillment link join fulfillment f on f.id = link.fulfillment_id
      where link.order_id = o.id and link.deleted_at is null and f.canceled_at is null
    ), 'Processing') end as status
  from checkout c join "order" o on o.id = c.order_id
  where o.id = :orderId and o.deleted_at is null`

/** Anyone with the order's id sees what it holds. Only the browser that placed it sees for whom. */
export async function readOrderView(
  container: MedusaContainer,
  orderId: string,
  cartId: string | null,
): Promise<OrderView> {
  const [row] = await sql<OrderRow>(container, ORDER, { orderId })
  if (!row) throw notFound("Could not find your order")
  const { lines, breakdown, delivery, details } = row.snapshot
  const { index } = container.resolve(LIVE_CATALOGUE)
  const bought = lines.flatMap(({ packId }) => index.pack(packId)?.entry.record.id ?? [])
  const personal = {
    name: `${details.firstName} ${details.lastName}`,
    email: details.email,
    address: assembleAddress(details) ?? "",
  }
  return {
    id: orderId,
    number: orderNumber(row.displayId),
    placedAt: row.placedAt.toISOString(),
    status: row.status,
    lines,
    breakdown,
    delivery,
    personal: row.cartId === cartId ? personal : null,
    recommended: recommend(index, orderId, bought),
  }
}
