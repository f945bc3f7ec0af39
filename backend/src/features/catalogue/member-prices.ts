import type { MedusaContainer } from "@medusajs/framework/types"
import { readCustomer } from "#medusa/tables/customers"
import { readPricedGroups } from "#medusa/tables/priced-groups"
import { mirror } from "#platform/mirrors"
import { productIndex } from "./product-index"
import type { CatalogueIndex } from "./rules/catalogue-index"

const pricedGroups = mirror(["price_list"], readPricedGroups)

const groupsOfRequest = new WeakMap<MedusaContainer, string[]>()

/** Those of a customer's groups that have a price list. */
export function pricedGroupsOf(customer: { groups: { id: string }[] } | null): string[] {
  return (customer?.groups ?? []).map(({ id }) => id).filter((id) => pricedGroups().has(id))
}

/** Has the rest of a request priced for this account. A shop with no group prices is asked nothing. */
export async function priceFor(scope: MedusaContainer, accountId: string): Promise<void> {
  if (pricedGroups().size > 0)
    groupsOfRequest.set(scope, pricedGroupsOf(await readCustomer(scope, accountId, "")))
}

/** The catalogue at the prices of whoever made this request. Nothing read from it may be kept for another. */
export function catalogueOf(scope: MedusaContainer): CatalogueIndex {
  return productIndex.forGroups(groupsOfRequest.get(scope) ?? [])
}
