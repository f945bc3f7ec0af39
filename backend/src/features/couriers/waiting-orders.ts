import type { MedusaContainer } from "@medusajs/framework/types"
import type { Paged, PageSearch } from "#contracts/common/paging"
import { type CourierOrder, LABEL_LIMITS, type ReadyOrders } from "#contracts/couriers/labels"
import type { Sending } from "#contracts/couriers/routes"
import { ORDER_NUMBER } from "#features/orders"
import { eachWord, sql, sqlPage } from "#platform/sql"
import { readPlans } from "./read-plans"
import { isReady } from "./rules/plan-labels"

// Older sales have no kind, and say only whether they are collected. A first order stands for its additions.
const WAITING = `
  select order_id as id from order_record
  where to_send and source <> 'demo'
    and not exists (select from order_record first where first.order_id = order_record.adds_to and first.to_send)
    and coalesce(sale #>> '{delivery,kind}', 'courier') = 'courier'
    and sale #>> '{delivery,collection}' is distinct from 'true'
    and lower(concat_ws(' ', '#' || ${ORDER_NUMBER}, sale #>> '{delivery,name}', email, contact ->> 'firstName',
      contact ->> 'lastName', contact ->> 'romanName', contact ->> 'company', contact ->> 'postcode')) like all (:words)
  order by display_id`

export async function listCourierOrders(
  container: MedusaContainer,
  { q, limit, offset, ...sending }: PageSearch & Sending,
): Promise<Paged<CourierOrder>> {
  const page = await sqlPage<{ id: string }>(container, WAITING, {
    words: eachWord(q),
    limit,
    offset,
  })
  const plans = await readPlans(
    container,
    page.rows.map(({ id }) => id),
    sending,
  )
  return { rows: plans.map(({ row }) => row), count: page.count }
}

/** The oldest first. */
export async function findReadyOrders(
  container: MedusaContainer,
  { q, ...sending }: { q: string } & Sending,
): Promise<ReadyOrders> {
  const most = LABEL_LIMITS.orders
  const waiting = await sql<{ id: string }>(container, WAITING, { words: eachWord(q) })
  const ids: string[] = []
  let overweight = 0
  for (let start = 0; start < waiting.length && ids.length <= most; start += most) {
    const batch = waiting.slice(start, start + most).map(({ id }) => id)
    for (const { row } of await readPlans(container, batch, sending))
      if (isReady(row)) ids.push(row.id)
      else if (isReady({ ...row, isOverweight: false })) overweight += 1
  }
  return { ids: ids.slice(0, most), overweight, hasMore: ids.length > most }
}
