/**
 * Stock is counted in whole steps, so what is left over of one weight goes towards the next.
 * `grams` and the steps are below zero for a refund.
 */
export function inSteps(
  grams: number,
  carried: number,
  stepGrams: number,
): { steps: number; carriedGrams: number } {
  const nearest = Math.round((carried + grams) / stepGrams)
  // What was carried from a larger step can outweigh this sale.
  const steps = nearest * grams > 0 ? nearest : 0
  return { steps, carriedGrams: carried + grams - steps * stepGrams }
}
