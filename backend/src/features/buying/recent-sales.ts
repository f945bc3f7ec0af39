import type { MedusaContainer } from "@medusajs/framework/types"
import { RATE_DAYS } from "#contracts/buying/reorder"
import { takesLivePayments } from "#platform/environment"
import { sqlWithoutJit } from "#platform/sql"
import type { RecentSales } from "./rules/reorder-lines"

const SINCE = `now() - interval '${RATE_DAYS * 24} hours'`

/** By pack. Read from the orders, since open ones and those older than the stock ledger have no movements. */
export function readRecentOrderSales(container: MedusaContainer): Promise<RecentSales[]> {
  return sqlWithoutJit(
    container,
    `select id, sum(units)::float8 as units, date_part('epoch', min(placed_at)) * 1000 as "firstAt"
     from (
       select unnest(pack_ids) as id, unnest(pack_units) as units, placed_at from order_record
       where placed_at > ${SINCE} and not (pretend and :live)
     ) line group by 1`,
    { live: takesLivePayments() },
  )
}

/** By inventory item. */
export function readRecentTillSales(container: MedusaContainer): Promise<RecentSales[]> {
  return sqlWithoutJit(
    container,
    `select item_id as id, -sum(quantity)::float8 as units, date_part('epoch', min(created_at)) * 1000 as "firstAt"
     from stock_movement where created_at > ${SINCE} and order_id is null and reason in ('sold', 'returned') group by 1`,
    {},
  )
}
