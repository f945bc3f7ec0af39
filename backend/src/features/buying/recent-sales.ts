import type { MedusaContainer } from "@medusajs/framework/types"
import { RATE_DAYS } from "#contracts/buying/reorder"
import { takesLivePayments } from "#platform/environment"
import { sqlWithoutJit } from "#platform/sql"
import type { RecentSales, SoldOutDays } from "./rules/reorder-lines"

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

// A day counts if it began and ended with an empty shelf, which makes it a gap between two days of movements.
// What came before an item's opening stock is unknown, and so is not counted.
const SOLD_OUT_DAYS = `
  with moved as (
    select item_id, (created_at at time zone 'Europe/London')::date as day, sum(quantity) as units,
      bool_or(reason = 'opening') as opened
    from stock_movement where created_at > ${SINCE} group by 1, 2
  ), shelf as (
    select item_id, sum(quantity) as units from stock_batch where quantity <> 0 group by 1
  ), days as (
    select item_id, day, moved.units, lag(day) over history is null as is_first,
      lead(day, 1, (now() at time zone 'Europe/London')::date) over history - day - 1 as gap,
      coalesce(shelf.units, 0) - sum(moved.units) over later + moved.units as closing,
      bool_or(opened) over later as opens, opened
    from moved left join shelf using (item_id)
    window history as (partition by item_id order by day), later as (partition by item_id order by day desc)
  )
  select item_id as id, sum(gap)::int as days from (
    select item_id, gap from days where closing <= 0 and gap > 0 and (opened or not opens)
    union all
    select item_id, day - ((${SINCE}) at time zone 'Europe/London')::date - 1 from days
    where is_first and closing - units <= 0 and not opens
      and exists (select from stock_movement m where m.item_id = days.item_id and created_at <= ${SINCE})
  ) gaps where gap > 0 group by 1`

/** By inventory item: the whole days, of those that a rate is measured over, on which there was none to sell. */
export function readSoldOutDays(container: MedusaContainer): Promise<SoldOutDays[]> {
  return sqlWithoutJit(container, SOLD_OUT_DAYS, {})
}
