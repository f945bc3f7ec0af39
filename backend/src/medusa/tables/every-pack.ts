import type { MedusaContainer } from "@medusajs/framework/types"
import { metadataList } from "#contracts/catalogue/metadata"
import type { PackName } from "#contracts/buying/reorder"
import { sql, sqlWithoutJit } from "#platform/sql"

export interface ListedPack extends PackName {
  id: string
  productId: string
  typeId: string | null
  deleted: boolean
  published: boolean
  counted: boolean
  /** It goes on selling with none on the shelf. */
  backorders: boolean
  /** In milliseconds since 1970. */
  createdAt: number
  reorderLevel: number | null
  costPence: number | null
  /** How many of each inventory item go into one. */
  parts: { itemId: string; each: number }[]
}

// A deleted pack keeps its parts, so that what it sold and wasted can still be costed.
const PACKS = `
  select v.id, p.id as "productId", p.type_id as "typeId", p.title as "productName", v.title as size, v.sku,
    coalesce(v.barcode, v.ean, v.upc) as barcode, p.metadata -> 'brands' as brands,
    coalesce(v.deleted_at, p.deleted_at) is not null as deleted, p.status = 'published' as published,
    v.manage_inventory as counted, v.allow_backorder as backorders,
    date_part('epoch', v.created_at) * 1000 as "createdAt",
    case when v.metadata ->> 'reorder_level' ~ '^[0-9]{1,9}$'
      then (v.metadata ->> 'reorder_level')::int end as "reorderLevel",
    coalesce(d.supplier, '') as supplier, d.cost_pence as "costPence",
    part.inventory_item_id as "itemId", greatest(part.required_quantity, 1)::float8 as each
  from product_variant v join product p on p.id = v.product_id
  left join pack_detail d on d.pack_id = v.id
  left join product_variant_inventory_item part
    on part.variant_id = v.id and (part.deleted_at is null or v.deleted_at is not null)
  order by lower(p.title), v.variant_rank, v.id`

type Row = Omit<ListedPack, "brand" | "parts"> & {
  brands: unknown
  itemId: string | null
  each: number
}

/** By name, with those that are deleted. */
export async function readEveryPack(container: MedusaContainer): Promise<ListedPack[]> {
  const packs: ListedPack[] = []
  for (const row of await sqlWithoutJit<Row>(container, PACKS, {})) {
    if (packs.at(-1)?.id !== row.id) {
      const brand = metadataList({ brands: row.brands }, "brands").join(", ") || null
      packs.push(Object.assign(row, { brand, parts: [] }))
    }
    if (row.itemId) packs.at(-1)?.parts.push({ itemId: row.itemId, each: row.each })
  }
  return packs
}

/** By id, the names of inventory items, and of what orders hold that is no pack. */
export async function readOtherNames(
  container: MedusaContainer,
  ids: string[],
): Promise<Map<string, string | null>> {
  const rows = await sql<{ id: string; name: string | null }>(
    container,
    `select other.id, coalesce(
       (select coalesce(title, sku) from inventory_item where id = other.id),
       (select title from order_line_item where id = other.id),
       (select title from order_line_item where variant_id = other.id and deleted_at is null limit 1)) as name
     from unnest(cast(:ids as text[])) as other (id)`,
    { ids },
  )
  return new Map(rows.map(({ id, name }) => [id, name]))
}
