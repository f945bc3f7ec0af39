import type { MedusaContainer } from "@medusajs/framework/types"
import { metadataList } from "#contracts/catalogue/metadata"
import type { Paged, PageSearch } from "#contracts/common/paging"
import type { RecallableProduct } from "#contracts/recalls/recall"
import { eachWord, sql, sqlPage } from "#platform/sql"

// Nothing here leaves out what is deleted or unpublished: its buyers have it all the same.

const PRODUCT =
  "p.id, p.title as name, p.metadata -> 'brands' as brands, p.deleted_at is not null as deleted"

type Row = Omit<RecallableProduct, "brand"> & { brands: unknown }

function withBrand<Stored extends Row>({
  brands,
  ...row
}: Stored): Omit<Stored, "brands"> & { brand: string | null } {
  return { ...row, brand: metadataList({ brands }, "brands").join(", ") || null }
}

export async function searchEveryProduct(
  container: MedusaContainer,
  { q, ...page }: PageSearch,
): Promise<Paged<RecallableProduct>> {
  const { rows, count } = await sqlPage<Row>(
    container,
    `select ${PRODUCT} from product p left join (
       select product_id, string_agg(concat_ws(' ', sku, barcode, ean, upc), ' ') as codes from product_variant group by 1
     ) packs on packs.product_id = p.id
     where lower(concat_ws(' ', p.title, p.subtitle, p.metadata ->> 'brands', codes)) like all (cast(:words as text[]))
     order by deleted, lower(p.title), p.id`,
    { ...page, words: eachWord(q) },
  )
  return { count, rows: rows.map(withBrand) }
}

interface RecalledPack {
  id: string
  size: string
  supplier: string
  itemIds: string[]
}

export async function readEveryPack(
  container: MedusaContainer,
  productId: string,
): Promise<(RecallableProduct & { packs: RecalledPack[] }) | undefined> {
  const [product] = await sql<Row & { packs: RecalledPack[] }>(
    container,
    `select ${PRODUCT}, array(
       select json_build_object('id', v.id, 'size', v.title,
         'supplier', coalesce((select supplier from pack_detail where pack_id = v.id), ''),
         'itemIds', array(
           select inventory_item_id from product_variant_inventory_item
           where variant_id = v.id and (deleted_at is null or v.deleted_at is not null)))
       from product_variant v where v.product_id = p.id order by v.deleted_at is not null, v.variant_rank, v.id
     ) as packs from product p where p.id = :productId`,
    { productId },
  )
  return product && withBrand(product)
}

/** Every variant that has, or once had, one of these items in it. */
export async function findPacksHolding(
  container: MedusaContainer,
  itemIds: string[],
): Promise<string[]> {
  const rows = await sql<{ id: string }>(
    container,
    "select distinct variant_id as id from product_variant_inventory_item where inventory_item_id = any(:itemIds)",
    { itemIds },
  )
  return rows.map(({ id }) => id)
}

export async function findOrdersHolding(
  container: MedusaContainer,
  variantIds: string[],
): Promise<string[]> {
  const rows = await sql<{ id: string }>(
    container,
    `select distinct item.order_id as id from order_line_item line
     join order_item item on item.item_id = line.id and item.deleted_at is null
     where line.variant_id = any(:variantIds) and line.deleted_at is null`,
    { variantIds },
  )
  return rows.map(({ id }) => id)
}

/** The items that go when these products, variants or items are deleted. A kit leaves the parts that another pack has. */
export async function findItemsGoingWith(
  container: MedusaContainer,
  ids: string[],
): Promise<string[]> {
  const rows = await sql<{ id: string }>(
    container,
    `with part as not materialized (
       select inventory_item_id as id, v.id = any(:ids) or v.product_id = any(:ids) as goes
       from product_variant_inventory_item link join product_variant v on v.id = link.variant_id
       where link.deleted_at is null and v.deleted_at is null)
     select id from part where id in (select id from part where goes) group by id having bool_and(goes)
     union select id from inventory_item where id = any(:ids)`,
    { ids },
  )
  return rows.map(({ id }) => id)
}
