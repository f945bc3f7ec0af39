import type { CarriedLine } from "#features/delivery"
import { unitsArriving } from "#features/stock"
import type { PricedLine } from "./priced-line"

export function toCarriedLine(
  { entry, pack, variant, quantity }: Pick<PricedLine, "entry" | "pack" | "variant" | "quantity">,
  shopProfileId: string,
): CarriedLine {
  const { name, temperature } = entry.card
  const { shippingProfileId } = entry.record
  return {
    ...{ packId: pack.id, name, quantity, temperature },
    profileId: shippingProfileId === shopProfileId ? null : shippingProfileId,
    lastingTo: (day) => unitsArriving(variant.lasting ?? [], day),
  }
}
