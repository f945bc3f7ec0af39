import type { EnteredPrice } from "#contracts/common/pence"

export interface PackPrices {
  price: EnteredPrice
  regularPrice: EnteredPrice
}

/** By customer group. */
export type GroupPrices = Record<string, PackPrices>

/** The lowest of a member's groups' prices. Medusa would put that before a cheaper sale that anyone can have. */
export function memberPrices(
  anyone: PackPrices,
  byGroup: GroupPrices | undefined,
  groupIds: string[],
): PackPrices {
  const own = groupIds.flatMap((id) => byGroup?.[id] ?? [])
  const isOnSale = anyone.price.pounds < anyone.regularPrice.pounds
  const { price, regularPrice } = [
    ...own,
    ...(isOnSale || own.length === 0 ? [anyone] : []),
  ].reduce((lowest, other) => (other.price.pounds < lowest.price.pounds ? other : lowest))
  return { price, regularPrice }
}
