import type { MedusaContainer } from "@medusajs/framework/types"
import type { KitPart } from "#contracts/goods-in/scan-result"
import { sql } from "#platform/sql"
import { SINGLES } from "./stock-levels"

export function readKitParts(container: MedusaContainer, packId: string): Promise<KitPart[]> {
  return sql(
    container,
    `select item.id as "itemId", alone.id as "packId", alone.size, part.required_quantity as each,
       coalesce(alone.name, item.title, item.sku, 'Unnamed item') as name
     from product_variant_inventory_item part join inventory_item item on item.id = part.inventory_item_id
     left join lateral (
       select v.id, p.title as name, v.title as size from ${SINGLES} single
       join product_variant v on v.id = single.pack_id and v.deleted_at is null and v.manage_inventory
       join product p on p.id = v.product_id where single.item_id = item.id order by v.id limit 1
     ) alone on true
     where part.variant_id = :packId and part.deleted_at is null order by name`,
    { packId },
  )
}
