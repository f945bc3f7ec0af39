import type { ExecArgs } from "@medusajs/framework/types"
import { DEMO_VAT_NUMBER } from "#contracts/vat/vat-number"
import { takesLivePayments } from "#platform/environment"
import { sql } from "#platform/sql"

/** A demo seeded before it had a VAT number goes on showing VAT, unless the shop has begun to trade. */
export default async function registerDemoForVat({ container }: ExecArgs): Promise<void> {
  if (takesLivePayments()) return
  await sql(
    container,
    `update shop_setting set content = jsonb_set(content, '{value,vatNumber}', to_jsonb(cast(:number as text)))
     where id = 'details' and content #>> '{value,vatNumber}' = ''
       and exists (select from shop_setting where id = 'demo' and content ->> 'value' = 'seeded')
       and not exists (select from issued_document where series = 'INV')`,
    { number: DEMO_VAT_NUMBER },
  )
}
