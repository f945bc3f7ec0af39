import type { MedusaContainer } from "@medusajs/framework/types"
import { sql } from "#platform/sql"
import type { VatRate } from "../../features/catalogue/rules/entry"

export interface VatRates {
  standard: VatRate
  /** By the id of a product or of a product type. */
  overrides: Map<string, VatRate>
}

const NO_VAT: VatRate = { id: null, code: "NONE", name: "No VAT", rate: 0 }

/** For a shop with no VAT number. */
export const NO_VAT_RATES: VatRates = { standard: NO_VAT, overrides: new Map() }

export async function readVatRates(container: MedusaContainer): Promise<VatRates> {
  const rows = await sql<VatRate & { isDefault: boolean; appliesTo: string[] }>(
    container,
    `select rate.id, rate.code, rate.name, coalesce(rate.rate, 0) as rate, rate.is_default as "isDefault",
       array(select reference_id from tax_rate_rule where tax_rate_id = rate.id and deleted_at is null) as "appliesTo"
     from tax_rate rate join tax_region region on region.id = rate.tax_region_id
     where region.country_code = 'gb' and region.province_code is null
       and region.deleted_at is null and rate.deleted_at is null
     order by rate.id`,
  )
  const rates: VatRates = { standard: NO_VAT, overrides: new Map() }
  for (const { isDefault, appliesTo, ...rate } of rows) {
    if (isDefault) rates.standard = rate
    for (const id of appliesTo) rates.overrides.set(id, rate)
  }
  return rates
}

/** In Medusa's order: a rule for the product, then for its type, then the default. */
export function vatRateOf(
  product: { id: string; typeId: string | null },
  rates: VatRates,
): VatRate {
  return (
    rates.overrides.get(product.id) ?? rates.overrides.get(product.typeId ?? "") ?? rates.standard
  )
}
