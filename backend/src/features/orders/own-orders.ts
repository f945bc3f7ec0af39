import type { MedusaContainer } from "@medusajs/framework/types"
import type { SignedIn } from "#contracts/accounts/account"
import type { OrderHistory, OrderRow } from "#contracts/orders/order"
import { sql } from "#platform/sql"
import { ORDER_NUMBER } from "./order-lists"
import type { Order } from "./rules/order"

const PAGE_SIZE = 10

/** A condition on an order's record or a checkout, called `o`. Guest orders count once the account has proved their address its own. */
export const OWN_ORDERS =
  "(o.account_id = :ownerId or (o.account_id is null and o.email = :provenEmail))"

export function ownOrderBindings({ accountId, email, verified }: SignedIn): {
  ownerId: string
  provenEmail: string | null
} {
  return { ownerId: accountId, provenEmail: verified ? email : null }
}

export function ownsOrder(shopper: SignedIn | null, { head }: Order): boolean {
  if (!shopper) return false
  const { ownerId, provenEmail } = ownOrderBindings(shopper)
  return head.accountId ? head.accountId === ownerId : head.contact.email === provenEmail
}

export async function readOrderHistory(
  container: MedusaContainer,
  shopper: SignedIn,
  askedPage: number,
): Promise<OrderHistory> {
  const from = `from order_record o where ${OWN_ORDERS}`
  const owner = ownOrderBindings(shopper)
  const [counted] = await sql<{ count: number }>(container, `select count(*)::int ${from}`, owner)
  const pageCount = Math.max(1, Math.ceil((counted?.count ?? 0) / PAGE_SIZE))
  const page = Math.min(askedPage, pageCount)
  const orders = await sql<OrderRow>(
    container,
    `select order_id as id, ${ORDER_NUMBER} as number, to_json(placed_at) as "placedAt", status,
       total_pence as "totalPence",
       case when pack_ids <> '{}' then total_pence - revenue_pence else 0 end as "creditedPence",
       case when stage in ('picking', 'packed') then stage end as picking,
       cardinality(pack_ids) > jsonb_array_length(sale -> 'lines') as "hasSubstitutes",
       sale @> '{"delivery": {"kind": "collection"}}' or sale @> '{"delivery": {"collection": true}}' as collection,
       exists (select from recall_line where sale_id = o.sale_id and units > 0) as recalled,
       (select sum((line ->> 'quantity')::int)::int from jsonb_array_elements(sale -> 'lines') line) as "itemCount"
     ${from} order by display_id desc limit ${PAGE_SIZE} offset :offset`,
    { ...owner, offset: (page - 1) * PAGE_SIZE },
  )
  return { page, pageCount, orders }
}
