export interface StoredPrice {
  id: string
  currency_code: string
  amount: number
  min_quantity: number | null
  max_quantity: number | null
  rules: Record<string, string>
}

/** The price that a shopper pays for one, when there is no sale. */
export function ordinaryPrice(
  { prices }: { prices: StoredPrice[] },
  regionId: string,
): StoredPrice | undefined {
  return prices.find(
    ({ currency_code, min_quantity, rules }) =>
      currency_code === "gbp" &&
      (min_quantity ?? 0) <= 1 &&
      Object.values(rules).every((value) => value === regionId),
  )
}
