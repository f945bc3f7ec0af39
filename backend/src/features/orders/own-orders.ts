import type { MedusaContainer } from "@medusajs/framework/types"
import type { SignedIn } from "#contracts/accounts/account"
import { type OrderHistory, orderNumber, type OrderRow } from "#contracts/orders/order"
import { ORDERS } from "#medusa/tables/views"
import { sql } from "#platform/sql"

const PAGE_SIZE = 10

/** A condition on `checkout c`. Guest orders count once the account has proved their address its own. */
export const OWN_ORDERS =
  "(c.account_id = :ownerId or (c.account_id is null and c.email = :provenEmail))"

export function ownOrderBindings({ accountId, email, verified }: SignedIn): {
  ownerId: string
  provenEmail: string | null
} {
  return { ownerId: accountId, provenEmail: verified ? email : null }
}

export async function ownsOrder(
  container: MedusaContainer,
  shopper: SignedIn | null,
  orderId: string,
): Promise<boolean> {
  if (!shopper) return false
  const rows = await sql(
    container,
    `select from checkout c where c.order_id = :orderId and ${OWN_ORDERS}`,
    { orderId, ...ownOrderBindings(shopper) },
  )
  return rows.length > 0
}

export async function readOrderHistory(
  container: MedusaContainer,
  shopper: SignedIn,
  askedPage: number,
): Promise<OrderHistory> {
  const from = `from checkout c join ${ORDERS} o on o.id = c.order_id where ${OWN_ORDERS}`
  const owner = ownOrderBindings(shopper)
  const [counted] = await sql<{ count: number }>(container, `select count(*)::int ${from}`, owner)
  const pageCount = Math.max(1, Math.ceil((counted?.count ?? 0) / PAGE_SIZE))
  const page = Math.min(askedPage, pageCount)
  const rows = await sql<Omit<OrderRow, "number"> & { displayId: number }>(
    container,
    `select o.id, o.display_id as "displayId", to_json(o.created_at) as "placedAt", o.status,
       c.snapshot -> 'breakdown' -> 'totalPence' as "totalPence",
       c.snapshot @> '{"delivery": {"collection": true}}' as collection,
       (select sum((line ->> 'quantity')::int)::int from jsonb_array_elements(c.snapshot -> 'lines') line) as "itemCount"
     ${from} order by o.display_id desc limit ${PAGE_SIZE} offset :offset`,
    { ...owner, offset: (page - 1) * PAGE_SIZE },
  )
  return {
    page,
    pageCount,
    orders: rows.map(({ displayId, ...row }) => ({ ...row, number: orderNumber(displayId) })),
  }
}
