import type { MedusaContainer } from "@medusajs/framework/types"
import { Modules } from "@medusajs/framework/utils"
import { DEFAULT_SETTINGS } from "../../domain/default-settings"
import { sql } from "../../lib/sql"
import { SHOP_MODULE } from "../../modules/shop"
import type { DemoState, ShopIds } from "../../queries/shop-state"
import type { DemoProduct } from "./demo-files"
import { readDemoFiles } from "./demo-files"
import { createDemoCategories, createDemoProducts, DEMO_SALE_TITLE } from "./demo-products"

const CODES = { freeDelivery: "FREESHIP", threeForTwo: "DEMO-3-FOR-2" }

// A number that Ofcom keeps for fiction, a domain that cannot exist, and each network's front page.
const DEMO_CONTACT = {
  supportPhone: "020 7946 0123",
  supportEmail: "hello@lantern-pantry.example",
  social: {
    Facebook: "https://www.facebook.com/",
    Instagram: "https://www.instagram.com/",
    YouTube: "https://www.youtube.com/",
    TikTok: "https://www.tiktok.com/",
    Xiaohongshu: "https://www.xiaohongshu.com/",
  },
}

async function createDemoPromotions(
  container: MedusaContainer,
  multiBuyCategoryId: string,
): Promise<void> {
  const inCategory = [
    {
      attribute: "items.product.categories.id",
      operator: "in" as const,
      values: [multiBuyCategoryId],
    },
  ]
  await container.resolve(Modules.PROMOTION).createPromotions([
    {
      code: CODES.freeDelivery,
      type: "standard",
      status: "active",
      application_method: {
        type: "percentage",
        value: 100,
        target_type: "shipping_methods",
        allocation: "across",
      },
    },
    {
      code: CODES.threeForTwo,
      type: "buyget",
      status: "active",
      is_automatic: true,
      application_method: {
        type: "percentage",
        value: 100,
        target_type: "items",
        allocation: "each",
        buy_rules_min_quantity: 2,
        apply_to_quantity: 1,
        max_quantity: 100,
        buy_rules: inCategory,
        target_rules: inCategory,
      },
    },
  ])
}

/** Takes away whatever a killed seeding left. The shop has not opened yet, so nothing refers to it. */
async function clearPartialDemo(container: MedusaContainer, demo: DemoProduct[]): Promise<void> {
  const idsOf = (records: { id: string }[]): string[] => records.map(({ id }) => id)
  const marked = (table: string, order: string): Promise<{ id: string }[]> =>
    sql(container, `select id from ${table} where metadata ->> 'demo' = 'true' order by ${order}`)

  const promotions = container.resolve(Modules.PROMOTION)
  await promotions.deletePromotions(
    idsOf(await promotions.listPromotions({ code: Object.values(CODES) })),
  )
  const pricing = container.resolve(Modules.PRICING)
  const sales = (await pricing.listPriceLists()).filter(({ title }) => title === DEMO_SALE_TITLE)
  await pricing.deletePriceLists(idsOf(sales))
  const inventory = container.resolve(Modules.INVENTORY)
  const skus = demo.flatMap(({ variants }) => variants.map(({ sku }) => sku))
  await inventory.deleteInventoryItems(idsOf(await inventory.listInventoryItems({ sku: skus })))

  const products = container.resolve(Modules.PRODUCT)
  await products.deleteProducts(idsOf(await marked("product", "id")))
  for (const { id } of await marked("product_category", "length(mpath) desc")) {
    await products.deleteProductCategories([id])
  }
}

/** Only a shop's first start decides whether it has the demo catalogue. */
export async function seedDemoOnce(
  container: MedusaContainer,
  ids: ShopIds,
  wanted: boolean,
  report: (message: string) => void,
): Promise<void> {
  const settings = container.resolve(SHOP_MODULE)
  const note = (state: DemoState): Promise<void> => settings.writeSetting("demo", state)
  const state = await settings.readSetting<DemoState>("demo")
  if (state === "seeded" || state === "none") return

  const { categories, products } = readDemoFiles()
  if (state === "seeding") await clearPartialDemo(container, products)
  if (!wanted) {
    await settings.deleteShopSettings("details")
    return note("none")
  }

  await note("seeding")
  report(`Stocking the demo shop with ${products.length} products`)
  const categoryIds = await createDemoCategories(container, categories)
  const categoryId = (slug: string): string => {
    const id = categoryIds.get(slug)
    if (!id) throw new Error(`The demo catalogue has no category "${slug}"`)
    return id
  }
  await createDemoProducts(container, ids, products, categoryId)
  await createDemoPromotions(container, categoryId("buy-2-get-3-special"))
  await settings.writeSetting("details", { ...DEFAULT_SETTINGS.details, ...DEMO_CONTACT })
  await note("seeded")
}
