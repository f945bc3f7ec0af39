import type { MedusaContainer } from "@medusajs/framework/types"
import { Modules } from "@medusajs/framework/utils"
import type { ShopIds } from "#contracts/settings/shop"
import { sql } from "#platform/sql"
import { freeHandle } from "../catalogue/free-handle"
import { withCategoryTree } from "../catalogue/save-category"
import { CategoryPaths } from "./rules/plan/category-paths"
import type { ProductPlan } from "./rules/plan/plan-product"
import type { Sale } from "./rules/read/imported-product"

const SALE_TITLE = "Imported sale"

/** The ids of what a batch of products refers to. */
export interface References extends ShopIds {
  categories: CategoryPaths
  tagIds: Map<string, string>
  /** By `saleKey`. */
  saleListIds: Map<string, string>
  /** An inventory item can outlive its variant, and keeps its SKU from any other. */
  takenItemSkus: Set<string>
}

export function saleKey({ startsAt, endsAt }: Sale): string {
  return `${startsAt}/${endsAt}`
}

async function addCategories(
  container: MedusaContainer,
  known: CategoryPaths,
  paths: string[][],
): Promise<CategoryPaths> {
  if (paths.every((path) => known.find(path))) return known
  return withCategoryTree(container, async (rows) => {
    const categories = new CategoryPaths(rows)
    for (const path of paths) {
      if (categories.find(path)) continue
      for (const [depth, name] of path.entries()) {
        if (categories.at(path.slice(0, depth + 1))) continue
        const parentId = categories.at(path.slice(0, depth)) ?? ""
        const { id } = await container.resolve(Modules.PRODUCT).createProductCategories({
          name,
          handle: await freeHandle(container, "product_category", name),
          is_active: true,
          parent_category_id: parentId || null,
        })
        categories.add({ id, name, parentId })
      }
    }
    return categories
  })
}

async function addTags(container: MedusaContainer, values: string[]): Promise<Map<string, string>> {
  if (values.length === 0) return new Map()
  const products = container.resolve(Modules.PRODUCT)
  const held = await products.listProductTags({ value: values })
  const known = new Set(held.map(({ value }) => value))
  const made = await products.createProductTags(
    values.flatMap((value) => (known.has(value) ? [] : { value })),
  )
  return new Map([...held, ...made].map(({ id, value }) => [value, id]))
}

/** Dates belong to a price list, so each pair of them has its own. */
async function saleListFor(
  container: MedusaContainer,
  { startsAt, endsAt }: Sale,
): Promise<string> {
  const [held] = await sql<{ id: string }>(
    container,
    `select id from price_list
     where title = :title and type = 'sale' and status = 'active' and deleted_at is null
       and coalesce(rules_count, 0) = 0
       and starts_at is not distinct from :startsAt and ends_at is not distinct from :endsAt`,
    { title: SALE_TITLE, startsAt, endsAt },
  )
  if (held) return held.id
  const [made] = await container.resolve(Modules.PRICING).createPriceLists([
    {
      title: SALE_TITLE,
      description: "Sale prices from imported files",
      type: "sale",
      status: "active",
      starts_at: startsAt,
      ends_at: endsAt,
    },
  ])
  if (!made) throw new Error("The sale's price list was not made")
  return made.id
}

/** Makes the categories, tags and price lists that are missing. Each is harmless if left unused. */
export async function prepareReferences(
  container: MedusaContainer,
  ids: ShopIds,
  known: CategoryPaths,
  plans: ProductPlan[],
): Promise<References> {
  const packs = plans.flatMap((plan) => plan.packs)
  const saleListIds = new Map<string, string>()
  for (const sale of packs.flatMap(({ changes }) => changes.sale ?? [])) {
    if (!saleListIds.has(saleKey(sale)))
      saleListIds.set(saleKey(sale), await saleListFor(container, sale))
  }
  const items = await sql<{ sku: string }>(
    container,
    "select sku from inventory_item where sku = any(:skus) and deleted_at is null",
    { skus: packs.flatMap(({ held, changes }) => changes.sku ?? held?.plain.sku ?? []) },
  )
  return {
    ...ids,
    categories: await addCategories(
      container,
      known,
      plans.flatMap(({ changes }) => changes.categories ?? []),
    ),
    tagIds: await addTags(container, [
      ...new Set(plans.flatMap(({ changes }) => changes.tags ?? [])),
    ]),
    saleListIds,
    takenItemSkus: new Set(items.map(({ sku }) => sku)),
  }
}
