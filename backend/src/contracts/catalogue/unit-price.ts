import type { UnitPrice } from "../common/money"
import { readDrainedGrams } from "./drained-weight"
import { readPackSize } from "./pack-size"
import type { ByWeight } from "./sold-by-weight"

interface MeasuredPack {
  title: string
  /** As its metadata has it, which can be edited by hand. */
  drainedWeight: string | null
  /** Its price is per kg already. */
  byWeight?: ByWeight
}

/** Not rounded. Food in liquid is priced by its drained weight, unless that is above its net weight. */
export function unitPrice(pricePence: number, pack: MeasuredPack): UnitPrice | null {
  if (pack.byWeight) return { pence: pricePence, per: "kg" }
  const size = readPackSize(pack.title)
  const drained = size?.drainedGrams ?? readDrainedGrams(pack.drainedWeight)
  if (drained && !(size?.unit === "g" && drained > size.amount))
    return { pence: (pricePence * 1000) / drained, per: "kg", drained: true }
  if (!size) return null
  if (size.unit === "each") return { pence: pricePence / size.amount, per: "item" }
  return { pence: (pricePence * 1000) / size.amount, per: size.unit === "g" ? "kg" : "litre" }
}
