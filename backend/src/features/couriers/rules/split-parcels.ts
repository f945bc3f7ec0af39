import { LABEL_LIMITS, type PackageSize } from "#contracts/couriers/labels"

export interface Goods {
  name: string
  units: number
  /** Of one. */
  grams: number
}

export interface Load {
  grams: number
  contents: string[]
}

/** Heaviest first, each into the first parcel with room. A pack that fits none goes alone. Null if there are too many. */
export function splitParcels(
  goods: Goods[],
  packagingGrams: number,
  mostGrams: number,
): Load[] | null {
  const loads: Load[] = []
  for (const { name, units, grams } of goods.toSorted((a, b) => b.grams - a.grams)) {
    for (let [index, left] = [0, units]; left > 0; index += 1) {
      if (index === LABEL_LIMITS.parcels) return null
      const load = (loads[index] ??= { grams: packagingGrams, contents: [] })
      const room = Math.floor((mostGrams - load.grams) / grams)
      const taken = Math.min(left, Math.max(room, load.contents.length === 0 ? 1 : 0))
      if (taken === 0) continue
      load.grams += taken * grams
      load.contents.push(`${taken} × ${name}`)
      left -= taken
    }
  }
  return loads.map((load) => ({ ...load, grams: Math.ceil(load.grams) }))
}

/** By Royal Mail's weight limits. An insulated box is never a small parcel. */
export function sizeFor(grams: number, isCold: boolean): PackageSize {
  if (grams <= 2000 && !isCold) return "small parcel"
  return grams <= 20_000 ? "medium parcel" : "parcel"
}
