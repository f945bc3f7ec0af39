import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { Readiness } from "../../../contracts/shop"
import { sql } from "../../../lib/sql"
import { readLabelQueue } from "../../../queries/food-labels"
import { LIVE_CATALOGUE } from "../../../search/live-catalogue"

const REQUIRED = {
  companyName: "company name",
  address: "address",
  vatNumber: "VAT number",
  supportEmail: "support e-mail",
}

/** For `npm run doctor`. */
export async function GET(req: MedusaRequest, res: MedusaResponse<Readiness>): Promise<void> {
  const { shop, index } = req.scope.resolve(LIVE_CATALOGUE)
  const [mail] = await sql<{ stuck: number }>(
    req.scope,
    "select count(*)::int as stuck from outgoing_mail where status = 'waiting' and last_error is not null",
  )
  res.json({
    hasDemoData: shop.hasDemoData,
    missingDetails: Object.entries(REQUIRED).flatMap(([field, name]) =>
      shop.settings.details[field as keyof typeof REQUIRED] ? [] : name,
    ),
    productsOnSale: index.all().length,
    deliveryOptions: shop.delivery.length,
    stuckMail: mail?.stuck ?? 0,
    incompleteLabels: (await readLabelQueue(req.scope, { q: "", limit: 0, offset: 0 })).count,
  })
}
