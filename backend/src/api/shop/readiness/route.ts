import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { ShopDetails } from "#contracts/settings/shop"
import type { Readiness } from "#contracts/setup/health"
import { productIndex } from "#features/catalogue"
import { deliveryOptions } from "#features/delivery"
import { readLabelQueue } from "#features/labels"
import { currentShop, SHOP_MODULE } from "#features/settings"
import { REQUIRED, vatNumberWanted } from "#features/setup"
import { sql } from "#platform/sql"

/** For `npm run doctor`. */
export async function GET(req: MedusaRequest, res: MedusaResponse<Readiness>): Promise<void> {
  const shop = currentShop()
  const [mail] = await sql<{ stuck: number }>(
    req.scope,
    "select count(*)::int as stuck from outgoing_mail where status = 'waiting' and last_error is not null",
  )
  const stored = await req.scope.resolve(SHOP_MODULE).readSetting<ShopDetails>("details")
  res.json({
    hasDemoData: shop.hasDemoData,
    missingDetails: [
      ...Object.entries(REQUIRED).flatMap(([field, name]) =>
        shop.settings.details[field as keyof typeof REQUIRED] ? [] : name,
      ),
      ...vatNumberWanted(stored?.vatNumber),
    ],
    productsOnSale: productIndex.all().length,
    deliveryOptions: deliveryOptions().length,
    stuckMail: mail?.stuck ?? 0,
    incompleteLabels: (await readLabelQueue(req.scope, { q: "", limit: 0, offset: 0 })).count,
  })
}
