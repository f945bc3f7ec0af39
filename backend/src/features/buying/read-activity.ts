import type { MedusaContainer } from "@medusajs/framework/types"
import type { DayRange } from "#contracts/common/dates"
import { takesLivePayments } from "#platform/environment"
import { sqlWithoutJit } from "#platform/sql"
import type { Credited, Moved, Ordered, Sent, TillSales } from "./rules/margin"

function onTheDays(moment: string): string {
  return `${moment} >= cast(:from as timestamp) at time zone 'Europe/London'
    and ${moment} < (cast(:to as timestamp) + interval '1 day') at time zone 'Europe/London'`
}

const ORDERS = `order_record where ${onTheDays("placed_at")} and not (pretend and :live)`
const IS_COSTED_SALE = "reason in ('sold', 'returned') and cost_pence is not null"

const ORDERED = `
  select "packId", sum(units)::float8 as units, sum(pence)::float8 as pence, sum(vat)::float8 as "vatPence"
  from (
    select unnest(pack_ids) as "packId", unnest(pack_units) as units, unnest(pack_pence) as pence, unnest(pack_vat) as vat
    from ${ORDERS}
  ) line group by 1`

// Materialized, or each parallel worker would read every order's movements.
const SENT = `
  with sale as materialized (select order_id from ${ORDERS})
  select pack_id as "packId", item_id as "itemId", -sum(quantity)::float8 as units,
    -sum(quantity * cost_pence)::float8 as "costPence"
  from stock_movement join sale using (order_id) where ${IS_COSTED_SALE} group by 1, 2`

// Only an order with a credit can have sent more than it is left with.
const CREDITED = `
  select pack_id as "packId", item_id as "itemId", sent::float8 as "sentUnits", packs::float8 as "packsLeft"
  from (select * from ${ORDERS} and revenue_pence < total_pence) sale, lateral (
    select pack_id, item_id, -sum(quantity) as sent from stock_movement
    where order_id = sale.order_id and ${IS_COSTED_SALE} group by 1, 2
  ) gone, lateral (
    select coalesce(sum(units), 0) as packs from unnest(pack_ids, pack_units) as line (id, units) where id = pack_id
  ) standing where sent > packs`

const AT_TILL = `
  select item_id as "itemId", pack_id as "packId", vat_rate as "vatRate", -sum(quantity)::float8 as units,
    -coalesce(sum(quantity) filter (where takings_pence is null), 0)::float8 as "unpricedUnits",
    coalesce(sum(takings_pence), 0)::float8 as "takingsPence",
    -coalesce(sum(quantity * cost_pence) filter (where takings_pence is not null), 0)::float8 as "costPence",
    -coalesce(sum(quantity) filter (where cost_pence is null and takings_pence is not null), 0)::float8 as "uncostedUnits"
  from stock_movement where order_id is null and reason in ('sold', 'returned') and ${onTheDays("created_at")}
  group by 1, 2, 3`

const LOST = `
  select item_id as "itemId", reason, -sum(quantity)::float8 as units,
    -coalesce(sum(quantity * cost_pence), 0)::float8 as "costPence",
    -coalesce(sum(quantity) filter (where cost_pence is null), 0)::float8 as "uncostedUnits"
  from stock_movement where reason in ('wasted', 'counted') and ${onTheDays("created_at")} group by 1, 2`

export interface ActivityRows {
  ordered: (Ordered & { packId: string })[]
  sent: (Sent & { packId: string })[]
  credited: (Credited & { packId: string })[]
  atTill: (TillSales & { packId: string })[]
  lost: (Moved & { reason: "wasted" | "counted" })[]
}

/** An order, with its credit notes and all that it sent, counts on the day that it was placed. */
export async function readActivity(
  container: MedusaContainer,
  { from, to }: DayRange,
): Promise<ActivityRows> {
  const read = <Name extends keyof ActivityRows>(
    text: string,
  ): Promise<ActivityRows[Name][number][]> =>
    sqlWithoutJit(container, text, { from, to, live: takesLivePayments() })
  const [sent, atTill, ordered, credited, lost] = await Promise.all([
    read<"sent">(SENT),
    read<"atTill">(AT_TILL),
    read<"ordered">(ORDERED),
    read<"credited">(CREDITED),
    read<"lost">(LOST),
  ])
  return { ordered, sent, credited, atTill, lost }
}
