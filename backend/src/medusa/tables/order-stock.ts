import type { MedusaContainer } from "@medusajs/framework/types"
import { variantOf } from "#contracts/catalogue/pack-id"
import { sql } from "#platform/sql"
import { SUPPLYING } from "./stock-levels"

/** One of the stocked items that an order's line is made of. */
export interface StockPart {
  lineId: string
  itemId: string
  /** How many go into one unit of the line. */
  each: number
  /** The locations that stock it: first those that the shop sells from, and its own before others. */
  places: [string, ...string[]]
}

const OWN_LOCATION =
  "(select content #>> '{value,stockLocationId}' from shop_setting where id = 'ids')"

export function readStockParts(
  container: MedusaContainer,
  lines: { id: string; packId: string }[],
): Promise<StockPart[]> {
  return sql(
    container,
    `select line.id as "lineId", kit.inventory_item_id as "itemId", kit.required_quantity::float8 as each,
       array_agg(location_id order by location_id <> all(array${SUPPLYING}), location_id <> ${OWN_LOCATION}, location_id) as places
     from unnest(cast(:ids as text[]), cast(:packIds as text[])) as line (id, pack_id)
     join product_variant v on v.id = line.pack_id and v.manage_inventory
     join product_variant_inventory_item kit on kit.variant_id = v.id and kit.deleted_at is null
     join inventory_level level on level.inventory_item_id = kit.inventory_item_id and level.deleted_at is null
     group by 1, 2, 3`,
    { ids: lines.map(({ id }) => id), packIds: lines.map(({ packId }) => variantOf(packId)) },
  )
}

export function readReservations(
  container: MedusaContainer,
  lineIds: string[],
): Promise<{ id: string; lineId: string; itemId: string; locationId: string; quantity: number }[]> {
  return sql(
    container,
    `select id, line_item_id as "lineId", inventory_item_id as "itemId", location_id as "locationId", quantity::int
     from reservation_item where line_item_id = any(:lineIds) and deleted_at is null`,
    { lineIds },
  )
}

/** A pack of which too little is for sale to meet these lines. Kits and singles can share stock. */
export async function findShortLine(
  container: MedusaContainer,
  lines: { id: string; packId: string; units: number }[],
): Promise<string | undefined> {
  const [short] = await sql<{ packId: string }>(
    container,
    `select min(v.id) as "packId"
     from unnest(cast(:packIds as text[]), cast(:units as int[])) as line (pack_id, units)
     join product_variant v on v.id = line.pack_id and v.manage_inventory and not v.allow_backorder
     join product_variant_inventory_item kit on kit.variant_id = v.id and kit.deleted_at is null
     where units > 0 group by kit.inventory_item_id
     having sum(units * kit.required_quantity) > (
       select coalesce(sum(stocked_quantity - reserved_quantity), 0) from inventory_level
       where inventory_item_id = kit.inventory_item_id and deleted_at is null and location_id = any(array${SUPPLYING})
     ) + (
       select coalesce(sum(quantity), 0) from reservation_item
       where inventory_item_id = kit.inventory_item_id and line_item_id = any(:ids) and deleted_at is null)`,
    {
      ids: lines.map(({ id }) => id),
      packIds: lines.map(({ packId }) => variantOf(packId)),
      units: lines.map(({ units }) => units),
    },
  )
  return lines.find(({ packId }) => variantOf(packId) === short?.packId)?.packId
}
