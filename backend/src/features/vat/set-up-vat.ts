import type { MedusaContainer } from "@medusajs/framework/types"
import { Modules } from "@medusajs/framework/utils"
import { VAT_CLASSES, type VatTypeIds } from "#contracts/vat/vat-classes"
import { findOrCreate } from "#platform/find-or-create"

/** Gives the id of the product type that carries the rate. */
async function setUpRate(
  container: MedusaContainer,
  rate: { name: string; code: string; rate: number },
): Promise<string> {
  const products = container.resolve(Modules.PRODUCT)
  const type = await findOrCreate(products.listProductTypes({ value: rate.name }), () =>
    products.createProductTypes({ value: rate.name }),
  )
  const tax = container.resolve(Modules.TAX)
  const regions = await tax.listTaxRegions({ country_code: "gb" })
  const region = regions.find(({ province_code }) => !province_code)
  // An owner who has deleted the tax region does not want it back.
  if (!region) return type.id
  await findOrCreate(tax.listTaxRates({ tax_region_id: region.id, code: rate.code }), () =>
    tax.createTaxRates({
      ...rate,
      tax_region_id: region.id,
      rules: [{ reference: "product_type", reference_id: type.id }],
    }),
  )
  return type.id
}

export function setUpReducedRate(container: MedusaContainer): Promise<string> {
  return setUpRate(container, {
    name: "Reduced rate (5%)",
    code: "REDUCED-RATE-5",
    rate: VAT_CLASSES.reduced,
  })
}

export async function setUpVat(container: MedusaContainer): Promise<VatTypeIds> {
  const tax = container.resolve(Modules.TAX)
  await findOrCreate(tax.listTaxRegions({ country_code: "gb" }), () =>
    tax.createTaxRegions({
      country_code: "gb",
      provider_id: "tp_system",
      default_tax_rate: { name: "VAT", code: "STANDARD", rate: VAT_CLASSES.standard },
    }),
  )
  const zero = { name: "Zero-rated", code: "ZERO", rate: VAT_CLASSES.zero }
  return {
    zeroRatedTypeId: await setUpRate(container, zero),
    reducedRateTypeId: await setUpReducedRate(container),
  }
}
