import type { DeliveryExtra } from "#contracts/cart/cart"
import { type DeliveryPlan, formatKg } from "#contracts/delivery/plan"

/** What these goods add to an option's price. No threshold or code waives them. */
export function extrasFor(
  { coldPackPence, weightBands }: DeliveryPlan,
  goods: { grams: number; isCold: boolean },
): DeliveryExtra[] {
  const [band] = weightBands
    .filter(({ overGrams }) => goods.grams > overGrams)
    .sort((a, b) => b.overGrams - a.overGrams)
  return [
    ...(goods.isCold ? [{ label: "cold-pack fee", pence: coldPackPence }] : []),
    ...(band
      ? [{ label: `charge for orders over ${formatKg(band.overGrams)}`, pence: band.extraPence }]
      : []),
  ].filter(({ pence }) => pence > 0)
}
