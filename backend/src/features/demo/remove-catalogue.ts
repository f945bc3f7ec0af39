import type { MedusaContainer } from "@medusajs/framework/types"
import { Modules } from "@medusajs/framework/utils"
import { deleteProductsWorkflow } from "@medusajs/medusa/core-flows"
import { sql } from "#platform/sql"
import { markedIds } from "./marked-ids"

export async function removeDemoCodes(container: MedusaContainer): Promise<void> {
  await container
    .resolve(Modules.PROMOTION)
    .deletePromotions(await markedIds(container, "promotion"))
}

export async function removeDemoProducts(container: MedusaContainer): Promise<void> {
  const ids = await markedIds(container, "product")
  if (ids.length === 0) return
  // Medusa refuses to delete stock that an order has reserved.
  const reservations = await sql<{ id: string }>(
    container,
    `select id from reservation_item where deleted_at is null and inventory_item_id in (
       select part.inventory_item_id from product_variant_inventory_item part
       join product_variant v on v.id = part.variant_id where part.deleted_at is null
       group by 1 having bool_and(v.product_id = any(:ids)))`,
    { ids },
  )
  await container
    .resolve(Modules.INVENTORY)
    .deleteReservationItems(reservations.map(({ id }) => id))
  await deleteProductsWorkflow(container).run({ input: { ids } })
}

/** After the products, so the sale stays only if the owner has put their own in it. */
export async function removeDemoSale(container: MedusaContainer): Promise<void> {
  const unused = `not exists (
    select from price join product_variant_price_set link using (price_set_id)
    join product_variant v on v.id = link.variant_id and v.deleted_at is null
    where price.price_list_id = marked.id and price.deleted_at is null)`
  await container
    .resolve(Modules.PRICING)
    .deletePriceLists(await markedIds(container, "price_list", unused))
}

/** From the leaves up. One that holds the owner's products or categories stays, and so do its parents. */
export async function removeDemoCategories(container: MedusaContainer): Promise<void> {
  const empty = `
    not exists (select from product_category where parent_category_id = marked.id and deleted_at is null)
    and not exists (
      select from product_category_product link join product p on p.id = link.product_id
      where link.product_category_id = marked.id and p.deleted_at is null)`
  for (let ids; (ids = await markedIds(container, "product_category", empty)).length > 0;) {
    // Medusa renumbers the siblings of each, so they go one at a time.
    for (const id of ids) await container.resolve(Modules.PRODUCT).deleteProductCategories([id])
  }
}
