import { packIdOf } from "#contracts/catalogue/pack-id"
import type { Pack } from "#contracts/catalogue/product"
import { toPence, withVat } from "#contracts/common/pence"
import { describeDate } from "#contracts/stock/date-mark"
import type { ReducedLot } from "#features/stock"
import type { PackPrices } from "./group-prices"

const PAST_DATE = {
  soon: "It may reach you after that date",
  already: "That date has passed",
}

/** A marked-down batch never costs more than the ordinary pack does, even in a sale or to a member. */
export function reducedVariant<Variant extends PackPrices>(
  variant: Variant,
  { pence, units, date }: ReducedLot,
  vatRate: number,
): Variant {
  const isLower = pence < toPence(withVat(variant.price, vatRate))
  // Whoever buys it has seen its date, and may take a best-before that passes on the way.
  const lasting = date.kind === "useBy" ? [{ day: date.day, after: 0 }] : []
  return {
    ...variant,
    ...(isLower && {
      price: { pounds: pence / 100, includesVat: true },
      regularPrice: variant.price,
    }),
    ...{ stock: units, date, lasting, tiers: undefined },
  }
}

export function asReduced(pack: Pack, { batchId, date, pastDate }: ReducedLot): Pack {
  const dateNote = [describeDate(date), ...(pastDate ? [PAST_DATE[pastDate]] : [])].join(". ")
  return { ...pack, id: packIdOf(pack.id, batchId), dateNote, clearing: true }
}
