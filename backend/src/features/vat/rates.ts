import type { MedusaContainer } from "@medusajs/framework/types"
import { Modules } from "@medusajs/framework/utils"
import type { VatRate } from "#contracts/vat/vat-classes"
import { currentShop } from "#features/settings"
import { mirror } from "#platform/mirrors"

export interface VatRates {
  standard: VatRate
  /** By the id of a product or of a product type. */
  overrides: Map<string, VatRate>
}

const NO_VAT: VatRate = { id: null, code: "NONE", name: "No VAT", rate: 0 }

/** For a shop with no VAT number. */
const NO_VAT_RATES: VatRates = { standard: NO_VAT, overrides: new Map() }

/** In Medusa's order: a rule for the product, then for its type, then the default. */
export function vatRateOf(
  product: { id: string; typeId: string | null },
  rates: VatRates,
): VatRate {
  return (
    rates.overrides.get(product.id) ?? rates.overrides.get(product.typeId ?? "") ?? rates.standard
  )
}

export async function readVatRates(container: MedusaContainer): Promise<VatRates> {
  const tax = container.resolve(Modules.TAX)
  const regions = await tax.listTaxRegions({ country_code: "gb" })
  const stored = await tax.listTaxRates(
    { tax_region_id: regions.filter(({ province_code }) => !province_code).map(({ id }) => id) },
    { order: { id: "ASC" } },
  )
  const rules = await tax.listTaxRateRules({ tax_rate_id: stored.map(({ id }) => id) })
  const rates: VatRates = { standard: NO_VAT, overrides: new Map() }
  for (const { id, code, name, rate: percent, is_default } of stored) {
    const rate = { id, code: code ?? "", name, rate: percent ?? 0 }
    if (is_default) rates.standard = rate
    for (const rule of rules)
      if (rule.tax_rate_id === id) rates.overrides.set(rule.reference_id, rate)
  }
  return rates
}

const storedRates = mirror(["shop"], readVatRates)

/** This alone decides whether the shop charges VAT. */
export function vatRates(): VatRates {
  return currentShop().settings.details.vatNumber ? storedRates() : NO_VAT_RATES
}
