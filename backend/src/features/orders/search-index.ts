import type { MedusaContainer } from "@medusajs/framework/types"
import { contactSchema } from "#contracts/orders/sale"
import { sql } from "#platform/sql"
import { statusOf } from "./rules/goods"
import { paymentStatusOf } from "./rules/money"
import type { Order } from "./rules/order"
import { stageOf } from "./rules/picking"
import { type Findable, wordsOfOrder } from "./rules/search-words"
import { flagsOf } from "./rules/summary"

const INDEXED_AT_ONCE = 1000

type Indexed = Findable & { displayId: number; placedAt: string }

/** Clauses of a `with`, so that an order and its words are stored by one statement. It takes `:words`. */
export const INDEX_ORDERS = `
  worded as (
    select * from jsonb_to_recordset(:words)
      as given (id text, "displayId" int, "placedAt" timestamptz, standing text, person text, goods jsonb)
  ), named as (
    insert into ordered_pack (id, pack_id, words)
    select distinct md5("packId" || words), "packId", words
    from worded, jsonb_to_recordset(goods) as line ("packId" text, words text)
    order by 1 on conflict do nothing
  ), indexed as (
    insert into order_search as stored (order_id, display_id, placed_at, standing, person, pack_ids)
    select id, "displayId", "placedAt", standing, person, array(select jsonb_array_elements(goods) ->> 'packId') from worded
    on conflict (order_id) do update set standing = excluded.standing, pack_ids = excluded.pack_ids,
      person = case when stored.person is not null then excluded.person end
    where (stored.standing, coalesce(stored.person, excluded.person), stored.pack_ids)
      <> (excluded.standing, excluded.person, excluded.pack_ids)
  )`

function toBinding(orders: Indexed[]): string {
  return JSON.stringify(
    orders.map((order) => {
      const { id, displayId, placedAt } = order
      return { id, displayId, placedAt, ...wordsOfOrder(order) }
    }),
  )
}

/** The other stages are shown as the order's status. */
function shownStageOf(order: Order): string[] {
  const stage = stageOf(order)
  return stage === "picking" || stage === "packed" ? [stage] : []
}

export function wordsToIndex(orders: Order[]): string {
  return toBinding(
    orders.map((order) => ({
      ...order.head,
      standing: [
        statusOf(order),
        paymentStatusOf(order),
        ...flagsOf(order),
        ...shownStageOf(order),
      ],
      lines: order.state.lines,
    })),
  )
}

export async function forgetPerson(container: MedusaContainer, orderId: string): Promise<void> {
  await sql(container, "update order_search set person = null where order_id = :orderId", {
    orderId,
  })
}

/** For orders from before there was an index. They have no substitutes, so their entries need no reading. */
export async function indexOldOrders(container: MedusaContainer): Promise<void> {
  for (let after: string | undefined = ""; after !== undefined;) {
    const rows: Indexed[] = await sql(
      container,
      `select order_id as id, display_id as "displayId", placed_at as "placedAt", contact, sale -> 'lines' as lines,
         jsonb_build_array(status, payment_status) || flags
           || to_jsonb(array(select stage where stage = 'packed')) as standing
       from order_record r where order_id > :after and not exists (select from order_search where order_id = r.order_id)
       order by order_id limit ${INDEXED_AT_ONCE}`,
      { after },
    )
    const words = toBinding(
      rows.map((row) => ({ ...row, contact: contactSchema.parse(row.contact) })),
    )
    await sql(container, `with ${INDEX_ORDERS} select`, { words })
    after = rows.at(-1)?.id
  }
  await sql(
    container,
    `update order_search set person = null where order_id in (
       select order_id from order_record where email = '' and account_id is not null
         and not exists (select from shopper_account where id = account_id));
     analyze order_search, ordered_pack`,
  )
}
