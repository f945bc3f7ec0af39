import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { Readiness, ShopDetails } from "#contracts/settings/shop"
import { DEMO_VAT_NUMBER, vatNumberFault } from "#contracts/vat/vat-number"
import { sql } from "#platform/sql"
import { productIndex } from "../../../features/catalogue/product-index"
import { deliveryOptions } from "../../../features/delivery/read-options"
import { readLabelQueue } from "../../../features/labels/label-queue"
import { currentShop } from "../../../features/settings/current-shop"
import { SHOP_MODULE } from "../../../features/settings/module"

const REQUIRED = {
  companyName: "company name",
  address: "address",
  supportEmail: "support e-mail",
}

/** A shop needs no VAT number, but one that it holds must be real. */
function vatNumberWanted(stored = ""): string[] {
  const fault =
    stored === DEMO_VAT_NUMBER ? "it holds the demo's" : stored && vatNumberFault(stored)
  return fault ? [`your own VAT number or none (${fault})`] : []
}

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
