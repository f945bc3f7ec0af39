/**
 * Rounds half up. Exact halves reach here with binary noise (184.49999999999997 for 184.5),
 * so noise far below a penny is removed first.
 */
export function roundHalfUp(pence: number): number {
  return Math.round(Number(pence.toFixed(6))) || 0
}

export function toPence(pounds: number): number {
  return roundHalfUp(pounds * 100)
}

export function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0)
}

/** Splits whole pence in proportion to the weights, by largest remainder, so nothing is lost. */
export function allocate(pence: number, weights: number[]): number[] {
  const totalWeight = sum(weights)
  const exact = weights.map((weight) =>
    totalWeight > 0 ? Number(((pence * weight) / totalWeight).toFixed(6)) : pence / weights.length,
  )
  const shares = exact.map(Math.floor)
  const favoured = new Set(
    exact
      .map((share, index) => ({ index, remainder: share % 1 }))
      .sort((a, b) => b.remainder - a.remainder)
      .slice(0, pence - sum(shares))
      .map(({ index }) => index),
  )
  return shares.map((share, index) => share + Number(favoured.has(index)))
}

/** A price as the owner entered it. */
export interface EnteredPrice {
  pounds: number
  includesVat: boolean
}

/** Pounds with VAT, unrounded. */
export function withVat({ pounds, includesVat }: EnteredPrice, rate: number): number {
  return includesVat ? pounds : (pounds * (100 + rate)) / 100
}

export function vatWithin(gross: number, rate: number): number {
  return (gross * rate) / (100 + rate)
}

/** What is left of a price once the VAT inside it is taken off. */
export function penceLessVat(pence: number, rate: number): number {
  return roundHalfUp(pence - vatWithin(pence, rate))
}
