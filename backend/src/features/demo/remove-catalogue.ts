import type { MedusaContainer } from "@medusajs/framework/types"
import { Modules } from "@medusajs/framework/utils"
import { deleteProductsWorkflow } from "@medusajs/medusa/core-flows"
import { markedIds, reservationsOf } from "#medusa/tables/demo-records"

export async function removeDemoCodes(container: MedusaContainer): Promise<void> {
  await container
    .resolve(Modules.PROMOTION)
    .deletePromotions(await markedIds(container, "promotion"))
}

export async function removeDemoProducts(container: MedusaContainer): Promise<void> {
  const ids = await markedIds(container, "product")
  if (ids.length === 0) return
  // Medusa refuses to delete stock that an order has reserved.
  await container
    .resolve(Modules.INVENTORY)
    .deleteReservationItems(await reservationsOf(container, ids))
  await deleteProductsWorkflow(container).run({ input: { ids } })
}

/** After the products, so the sale stays only if the owner has put their own in it. */
export async function removeDemoSale(container: MedusaContainer): Promise<void> {
  await container
    .resolve(Modules.PRICING)
    .deletePriceLists(await markedIds(container, "price_list"))
}

/** From the leaves up. One that holds the owner's products or categories stays, and so do its parents. */
export async function removeDemoCategories(container: MedusaContainer): Promise<void> {
  for (let ids; (ids = await markedIds(container, "product_category")).length > 0;) {
    // Medusa renumbers the siblings of each, so they go one at a time.
    for (const id of ids) await container.resolve(Modules.PRODUCT).deleteProductCategories([id])
  }
}
