import type { MedusaContainer } from "@medusajs/framework/types"
import type { DayRange } from "#contracts/common/dates"
import { takesLivePayments } from "#platform/environment"
import { sqlWithoutJit } from "#platform/sql"
import type { Moved, Ordered, Sent } from "./rules/margin"

function onTheDays(moment: string): string {
  return `${moment} >= cast(:from as timestamp) at time zone 'Europe/London'
    and ${moment} < (cast(:to as timestamp) + interval '1 day') at time zone 'Europe/London'`
}

// Only an order with a credit can have sent more than it is left with, which would hide what another has yet to send.
// So each of those is a group of its own, and all the rest are one.
const ORDERS = `(
  select *, case when revenue_pence < total_pence then order_id else '' end as "group"
  from order_record where ${onTheDays("placed_at")} and not (pretend and :live))`

const ORDERED = `
  select "packId", "group", sum(units)::float8 as units, sum(pence)::float8 as pence, sum(vat)::float8 as "vatPence"
  from (
    select unnest(pack_ids) as "packId", "group", unnest(pack_units) as units, unnest(pack_pence) as pence,
      unnest(pack_vat) as vat
    from ${ORDERS} sale
  ) line group by 1, 2`

const SENT = `
  select pack_id as "packId", "group", item_id as "itemId", -sum(quantity)::float8 as units,
    -sum(quantity * cost_pence)::float8 as "costPence"
  from stock_movement join ${ORDERS} sale using (order_id)
  where reason in ('sold', 'returned') and cost_pence is not null group by 1, 2, 3`

const MOVED = `
  select item_id as "itemId", case when reason in ('sold', 'returned') then pack_id end as "packId",
    case when reason in ('sold', 'returned') then 'atTill' else reason end as kind,
    -sum(quantity)::float8 as units, -coalesce(sum(quantity * cost_pence), 0)::float8 as "costPence",
    -coalesce(sum(quantity) filter (where cost_pence is null), 0)::float8 as "uncostedUnits",
    sum(takings_pence)::float8 as "takingsPence"
  from stock_movement where ${onTheDays("created_at")}
    and (reason in ('wasted', 'counted') or reason in ('sold', 'returned') and order_id is null)
  group by 1, 2, 3, takings_pence is null`

export interface ActivityRows {
  ordered: (Ordered & { packId: string })[]
  sent: (Sent & { packId: string })[]
  moved: (Moved & { packId: string | null; kind: "atTill" | "wasted" | "counted" })[]
}

/** An order, with its credit notes and all that it sent, counts on the day that it was placed. */
export async function readActivity(
  container: MedusaContainer,
  { from, to }: DayRange,
): Promise<ActivityRows> {
  const bindings = { from, to, live: takesLivePayments() }
  const [moved, sent, ordered] = await Promise.all([
    sqlWithoutJit<ActivityRows["moved"][number]>(container, MOVED, bindings),
    sqlWithoutJit<ActivityRows["sent"][number]>(container, SENT, bindings),
    sqlWithoutJit<ActivityRows["ordered"][number]>(container, ORDERED, bindings),
  ])
  return { ordered, sent, moved }
}
