import type { MedusaContainer } from "@medusajs/framework/types"
import { DATING_NOTE } from "#contracts/import/report"
import { UNDO_NOTE } from "#contracts/import/undo"
import { currentShop } from "#features/settings"
import { sql } from "#platform/sql"
import { type Entry, partsOfKey, TILL_KEY } from "./rules/entries"
import { daysSentByAnother, type OtherSale } from "./rules/renamed-till"
import type { DoubtfulDays } from "./rules/remarks"
import type { LastCount, Recorded } from "./rules/tally"

const RECORDED = `
  select key, json_object_agg(item_id, units) as units, sum(pence)::float8 as "takingsPence", max(grams) as grams from (
    select key, item_id, abs(sum(quantity)) as units, abs(coalesce(sum(takings_pence), 0)) as pence,
      max(weighed_grams) as grams
    from stock_movement where key = any(:keys) and reason <> 'counted' group by 1, 2
  ) moved group by 1`

const LAST_COUNTS = `
  select item.id, last.* from unnest(cast(:itemIds as text[])) as item (id), lateral (
    select m.created_at as at, reason = 'opening' as "isOpening"
    from stock_movement m join stock_batch b on b.id = m.batch_id
    where m.item_id = item.id and reason in ('counted', 'opening') and location_id = :home
      and not starts_with(note, :dating) and not starts_with(note, :undo)
      and not starts_with(coalesce(key, ''), :till)
    order by m.id desc limit 1) last`

const CARRIED = `
  select pack.id, last.grams from unnest(cast(:packIds as text[])) as pack (id), lateral (
    select carried_grams as grams from stock_movement m
    where pack_id = pack.id and carried_grams is not null order by m.id desc limit 1) last`

const SOLD_THAT_DAY = `
  created_at >= cast(day as timestamp) at time zone 'Europe/London'
  and created_at < (cast(day as timestamp) + interval '1 day') at time zone 'Europe/London'
  and starts_with(key, :till) and pack_id = any(:packIds)`

const WAYS_USED = `
  select day, way from unnest(cast(:days as text[])) as day, lateral (
    select distinct split_part(key, :colon, 2) as way from stock_movement where ${SOLD_THAT_DAY}) used`

const OF_OTHER_TILLS = `
  select day, key, amount from unnest(cast(:days as text[])) as day, lateral (
    select key, coalesce(max(weighed_grams), abs(sum(quantity)))::float8 as amount from stock_movement
    where ${SOLD_THAT_DAY} and split_part(key, :colon, 4) <> all(:tills) group by key) sold`

/** Ask while the items are locked. */
export async function readRecorded(
  container: MedusaContainer,
  entries: Entry[],
): Promise<Map<string, Recorded>> {
  const keys = entries.map(({ key }) => key)
  const rows = await sql<Recorded & { key: string }>(container, RECORDED, { keys })
  return new Map(rows.map((row) => [row.key, row]))
}

/** Ask while the items are locked. */
export async function readCarriedGrams(
  container: MedusaContainer,
  entries: Entry[],
): Promise<Map<string, number>> {
  const packIds = [
    ...new Set(entries.flatMap(({ packId, stepGrams }) => (stepGrams ? packId : []))),
  ]
  const rows = await sql<{ id: string; grams: number }>(container, CARRIED, { packIds })
  return new Map(rows.map(({ id, grams }) => [id, grams]))
}

/** When someone last said how much of each item the shop has. */
export async function readLastCounts(
  container: MedusaContainer,
  itemIds: string[],
): Promise<Map<string, LastCount>> {
  const home = currentShop().ids.stockLocationId
  const bindings = { itemIds, home, dating: DATING_NOTE, undo: UNDO_NOTE, till: TILL_KEY }
  type Row = { id: string; at: Date; isOpening: boolean }
  const rows = await sql<Row>(container, LAST_COUNTS, bindings)
  return new Map(rows.map(({ id, at, isOpening }) => [id, { at: at.toISOString(), isOpening }]))
}

/** The days whose sales may be here already: in another form, such as totals beside receipts, or under another till's name. */
export async function findDoubtfulDays(
  container: MedusaContainer,
  entries: Entry[],
  today: string,
): Promise<DoubtfulDays> {
  const dayOf = ({ when }: Entry): string => when?.day ?? today
  const ways = new Set(entries.map((entry) => `${dayOf(entry)} ${partsOfKey(entry.key).way}`))
  const bindings = {
    days: [...new Set(entries.map(dayOf))],
    packIds: [...new Set(entries.map(({ packId }) => packId))],
    tills: [...new Set(entries.map(({ key }) => partsOfKey(key).till))],
    till: TILL_KEY,
    colon: ":",
  }
  const used = await sql<{ day: string; way: string }>(container, WAYS_USED, bindings)
  const others = await sql<OtherSale>(container, OF_OTHER_TILLS, bindings)
  return {
    mixed: [...new Set(used.flatMap(({ day, way }) => (ways.has(`${day} ${way}`) ? [] : day)))],
    renamed: daysSentByAnother(entries, others, today),
  }
}
