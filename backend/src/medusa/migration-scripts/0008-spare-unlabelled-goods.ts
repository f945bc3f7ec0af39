import type { ExecArgs } from "@medusajs/framework/types"
import { ALLERGENS } from "#contracts/labels/food-label"
import { type CategoryRecord, CategoryTree } from "#features/catalogue"
import { readLabel } from "#features/labels"
import { sql } from "#platform/sql"

const ONCE_NOT_FOOD = ["kitchenware", "beauty-and-health"]

/**
 * Nothing in these two categories used to need a label. Some of it now counts as food, and would
 * drop out of a shop that requires labels without anyone having chosen that.
 */
export default async function spareUnlabelledGoods({ container }: ExecArgs): Promise<void> {
  const categories = await sql<CategoryRecord>(
    container,
    `select id, parent_category_id as "parentId", name from product_category
     where deleted_at is null and is_active and not is_internal`,
  )
  const categoryIds = new CategoryTree(categories)
    .all()
    .filter(({ path }) => path.some(({ slug }) => ONCE_NOT_FOOD.includes(slug)))
    .map(({ id }) => id)
  const products = await sql<{ id: string; metadata: Record<string, unknown> }>(
    container,
    `select p.id, coalesce(p.metadata, '{}') as metadata from product p
     where p.deleted_at is null and p.status = 'published'
       and (select content #>> '{value,required}' from shop_setting where id = 'labels') = 'true'
       and (
         select bool_and(product_category_id = any(:categoryIds))
         from product_category_product where product_id = p.id)`,
    { categoryIds },
  )
  const ids = products.flatMap(({ id, metadata }) => {
    const { isFood, nutrition, allergens } = readLabel(metadata)
    const isBlank =
      nutrition.length === 0 && ALLERGENS.every((name) => allergens[name] === "unknown")
    return isFood === null && isBlank ? id : []
  })
  await sql(
    container,
    `update product set metadata = coalesce(metadata, '{}') || jsonb_build_object('sold_unlabelled', true)
     where id = any(:ids)`,
    { ids },
  )
}
