import type { MedusaContainer } from "@medusajs/framework/types"
import { Modules } from "@medusajs/framework/utils"
import { readGroupPriceSets } from "#medusa/tables/priced-groups"
import { readQuantityBreaks } from "#medusa/tables/quantity-breaks"
import type { PriceTier } from "./rules/deals"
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

/** By price set, for those of `singlePrices` whose price may change with the quantity. */
export async function readPriceTiers(
  container: MedusaContainer,
  regionId: string,
  singlePrices: Map<string, PackPrices>,
): Promise<Map<string, PriceTier[]>> {
  const tiers = new Map<string, PriceTier[]>()
  const breaks = await readQuantityBreaks(container, [...singlePrices.keys()])
  for (const { quantity, priceSetIds } of breaks) {
    const anyone = await readPackPrices(container, regionId, priceSetIds, quantity)
    const byGroup = await readGroupPrices(container, regionId, priceSetIds, quantity)
    for (const id of priceSetIds) {
      // As in the cart, a quantity with no price of its own has the price of one.
      const prices = anyone.get(id) ?? singlePrices.get(id)
      const tier = prices && { ...prices, from: quantity, groupPrices: byGroup.get(id) }
      if (tier) tiers.set(id, [...(tiers.get(id) ?? []), tier])
    }
  }
  return tiers
}
