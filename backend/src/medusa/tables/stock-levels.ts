import type { MedusaContainer } from "@medusajs/framework/types"
import { generateEntityId, InventoryLevelWorkflowEvents } from "@medusajs/framework/utils"
import { sql } from "#platform/sql"
import type { Transaction } from "../transaction"

/** Medusa's own screens hold a level's row while the trigger moves its batches, so these go in the same order. */
export async function lockLevels(tx: Transaction, itemIds: string[]): Promise<void> {
  await sql(
    tx.container,
    "select from inventory_level where inventory_item_id = any(:itemIds) and deleted_at is null order by id for update",
    { itemIds },
  )
}

const MATCH_LEVELS = `
  with total as (
    select place.*, units, jsonb_build_object('value', units::text, 'precision', 20) as raw_units
    from jsonb_to_recordset(:places) as place (id text, "itemId" text, "locationId" text), lateral (
      select coalesce(sum(quantity), 0) as units from stock_batch
      where item_id = "itemId" and location_id = "locationId" and quantity <> 0) counted
  ), changed as (
    update inventory_level level set stocked_quantity = units, raw_stocked_quantity = raw_units, updated_at = now()
    from total where inventory_item_id = "itemId" and location_id = "locationId" and deleted_at is null
    returning level.id, "itemId", "locationId"
  ), made as (
    insert into inventory_level (id, inventory_item_id, location_id, stocked_quantity, raw_stocked_quantity,
      raw_reserved_quantity, raw_incoming_quantity)
    select id, "itemId", "locationId", units, raw_units, nought, nought
    from total, jsonb_build_object('value', '0', 'precision', 20) as nought
    where ("itemId", "locationId") not in (select "itemId", "locationId" from changed) returning id
  )
  select id, false as "isNew" from changed union all select id, true from made`

/** Sets each of these levels to the sum of its batches. */
export async function matchLevels(
  tx: Transaction,
  places: { itemId: string; locationId: string }[],
  orderId?: string,
): Promise<void> {
  if (places.length === 0) return
  const levels = await sql<{ id: string; isNew: boolean }>(tx.container, MATCH_LEVELS, {
    places: JSON.stringify(places.map((place) => ({ ...place, id: generateEntityId("", "ilev") }))),
  })
  for (const { id, isNew } of levels)
    tx.emit(InventoryLevelWorkflowEvents[isNew ? "CREATED" : "UPDATED"], { id, order_id: orderId })
}

export interface PackPart {
  packId: string
  itemId: string
  /** How many go into one pack. */
  each: number
  backorders: boolean
  /** At the locations that the shop sells from. */
  reserved: number
  stocked: number
}

/** location_id */
export const SUPPLYING = `(
  select stock_location_id as location_id from sales_channel_stock_location where deleted_at is null
    and sales_channel_id = (select content #>> '{value,salesChannelId}' from shop_setting where id = 'ids'))`

/** What these variants are made of. One whose stock is not counted has no parts. */
export function readPackParts(container: MedusaContainer, packIds: string[]): Promise<PackPart[]> {
  return sql(
    container,
    `select v.id as "packId", part.inventory_item_id as "itemId", greatest(required_quantity, 1)::float8 as each,
       v.allow_backorder as backorders, level.*
     from product_variant v
     join product_variant_inventory_item part on part.variant_id = v.id and part.deleted_at is null, lateral (
       select coalesce(sum(reserved_quantity), 0)::float8 as reserved, coalesce(sum(stocked_quantity), 0)::float8 as stocked
       from inventory_level
       where inventory_item_id = part.inventory_item_id and deleted_at is null and location_id in ${SUPPLYING}
     ) level
     where v.id = any(:packIds) and v.manage_inventory order by v.id, part.inventory_item_id`,
    { packIds },
  )
}

/** pack_id, item_id: the variants that are exactly one of one item. */
export const SINGLES = `(
  select variant_id as pack_id, inventory_item_id as item_id from product_variant_inventory_item part
  where required_quantity = 1 and deleted_at is null and not exists (
    select from product_variant_inventory_item
    where variant_id = part.variant_id and id <> part.id and deleted_at is null))`

/** Those of the variants that have stock with a code, a date or a recall. */
export async function findPacksWithBatches(
  container: MedusaContainer,
  variantIds: string[],
): Promise<string[]> {
  const rows = await sql<{ id: string }>(
    container,
    `select distinct variant_id as id from product_variant_inventory_item part
     where variant_id = any(:variantIds) and deleted_at is null and exists (
       select from stock_batch where item_id = part.inventory_item_id and quantity <> 0
         and (day is not null or code <> '' or recall_id is not null))`,
    { variantIds },
  )
  return rows.map(({ id }) => id)
}

/** id, pack_id, name, size, brands: each inventory item, under the name of the pack that is just that item if there is one. */
export const NAMED_ITEMS = `(
  select item.id, named.pack_id, coalesce(named.name, item.title, item.sku, 'An unnamed item') as name,
    coalesce(named.size, '') as size, named.brands
  from inventory_item item left join lateral (
    select pack_id, p.title as name, v.title as size, p.metadata -> 'brands' as brands from ${SINGLES} single
    join product_variant v on v.id = pack_id join product p on p.id = v.product_id
    where item_id = item.id order by v.id limit 1
  ) named on true)`
