import type { MedusaContainer } from "@medusajs/framework/types"
import { linePickSchema, type Tick } from "#contracts/picking/routes"
import type { LinePick } from "#contracts/picking/walk"
import type { Order } from "#features/orders"
import { sql } from "#platform/sql"
import { readGroupsOf } from "./read-groups"
import { roundOf } from "./rules/totes"

export interface StoredTick {
  pick: LinePick
  version: number
  at: Date
}

/** By line id. */
export async function readTicks(
  container: MedusaContainer,
  orders: Order[],
): Promise<Map<string, StoredTick>> {
  const rows = await sql<StoredTick & { lineId: string }>(
    container,
    `select line_id as "lineId", pick, version, updated_at as at from pick_tick
     join unnest(cast(:ids as text[]), cast(:rounds as int[])) as own (order_id, round) using (order_id, round)`,
    {
      ids: orders.map(({ id }) => id),
      rounds: orders.map(({ state }) => state.picking?.round ?? -1),
    },
  )
  return new Map(
    rows.map(({ lineId, pick, ...tick }) => [
      lineId,
      { ...tick, pick: linePickSchema.parse(pick) },
    ]),
  )
}

/** In any of a picker's totes, since one of several can wait long for its turn. Taking a tote counts. */
export async function readLastTicks(
  container: MedusaContainer,
): Promise<(picking: { pickerId: string; since: string }) => Date> {
  const rows = await sql<{ id: string; at: Date }>(
    container,
    `select picker_id as id, max(tick.updated_at) as at
     from pick_tick tick join order_record using (order_id) group by 1`,
  )
  return ({ pickerId, since }) => {
    const at = rows.find(({ id }) => id === pickerId)?.at
    return at && at > new Date(since) ? at : new Date(since)
  }
}

// The same tick again counts as kept, since the reply to the first may have been lost.
const SAVE = `
  insert into pick_tick as old (line_id, order_id, round, version, pick)
  select distinct on (line_id) line_id, order_id, round, version, pick
  from jsonb_populate_recordset(null::pick_tick, :rows) join order_record using (order_id)
  where picker_id = :pickerId order by line_id, version desc
  on conflict (line_id) do update
    set round = excluded.round, version = excluded.version, pick = excluded.pick,
      updated_at = case when old.round = excluded.round and old.pick = excluded.pick then old.updated_at else now() end
    where (old.round, old.version) < (excluded.round, excluded.version)
      or (old.round, old.version, old.pick) = (excluded.round, excluded.version, excluded.pick)
  returning line_id as id`

/** Keeps what was said even if it is wrong, since the goods are in the tote. Gives the lines whose ticks were kept. */
export async function saveTicks(
  container: MedusaContainer,
  pickerId: string,
  ticks: Tick[],
): Promise<string[]> {
  const groups = await readGroupsOf(container, pickerId)
  const rows = ticks.flatMap(({ orderId, lineId, round, version, pick }) => {
    const order = groups.find((group) => roundOf(group) === round)?.find(({ id }) => id === orderId)
    const picking = order?.state.lines.some(({ id }) => id === lineId) && order.state.picking
    return picking
      ? { line_id: lineId, order_id: orderId, round: picking.round, version, pick }
      : []
  })
  const kept = await sql<{ id: string }>(container, SAVE, { rows: JSON.stringify(rows), pickerId })
  return kept.map(({ id }) => id)
}

export async function clearTicks(container: MedusaContainer, orderId: string): Promise<void> {
  await sql(container, "delete from pick_tick where order_id = :orderId", { orderId })
}
