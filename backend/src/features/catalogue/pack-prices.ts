import type { MedusaContainer } from "@medusajs/framework/types"
import { Modules } from "@medusajs/framework/utils"
import { readGroupPriceSets } from "#medusa/tables/priced-groups"
import type { GroupPrices, PackPrices } from "./rules/group-prices"

/** Medusa's own choice of price, with sales and quantity tiers, by price set. */
export async function readPackPrices(
  container: MedusaContainer,
  regionId: string,
  priceSetIds: string[],
  quantity: number,
  groupId?: string,
): Promise<Map<string, PackPrices>> {
  const prices = new Map<string, PackPrices>()
  if (priceSetIds.length === 0) return prices
  const calculated = await container.resolve(Modules.PRICING).calculatePrices(
    { id: priceSetIds },
    {
      context: {
        currency_code: "gbp",
        region_id: regionId,
        quantity,
        ...(groupId && { "customer.groups.id": groupId }),
      },
    },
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

/** By price set, and then by the customer groups that have a price list on it. */
export async function readGroupPrices(
  container: MedusaContainer,
  regionId: string,
  priceSetIds: string[],
  quantity: number,
  onlyGroups?: string[],
): Promise<Map<string, GroupPrices>> {
  const prices = new Map<string, GroupPrices>()
  if (onlyGroups?.length === 0) return prices
  for (const { groupId, priceSetIds: listed } of await readGroupPriceSets(container, priceSetIds)) {
    if (onlyGroups && !onlyGroups.includes(groupId)) continue
    for (const [id, own] of await readPackPrices(container, regionId, listed, quantity, groupId))
      prices.set(id, { ...prices.get(id), [groupId]: own })
  }
  return prices
}
