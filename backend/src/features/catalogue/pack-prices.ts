import type { MedusaContainer } from "@medusajs/framework/types"
import { Modules } from "@medusajs/framework/utils"
import type { VariantRecord } from "./rules/entry"

export type PackPrices = Pick<VariantRecord, "price" | "regularPrice">

/** Medusa's own choice of price, with sales and quantity tiers, by price set. */
export async function readPackPrices(
  container: MedusaContainer,
  regionId: string,
  priceSetIds: string[],
  quantity: number,
): Promise<Map<string, PackPrices>> {
  const prices = new Map<string, PackPrices>()
  if (priceSetIds.length === 0) return prices
  const calculated = await container
    .resolve(Modules.PRICING)
    .calculatePrices(
      { id: priceSetIds },
      { context: { currency_code: "gbp", region_id: regionId, quantity } },
    )
  for (const set of calculated) {
    if (set.calculated_amount === null) continue
    const price = {
      pounds: Number(set.calculated_amount),
      includesVat: Boolean(set.is_calculated_price_tax_inclusive),
    }
    const regularPrice =
      set.original_amount === null
        ? price
        : {
            pounds: Number(set.original_amount),
            includesVat: Boolean(set.is_original_price_tax_inclusive),
          }
    prices.set(set.id, { price, regularPrice })
  }
  return prices
}
