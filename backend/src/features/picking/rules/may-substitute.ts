import { readPackSize } from "#contracts/catalogue/pack-size"
import type { Temperature } from "#contracts/catalogue/temperature"
import {
  ALLERGEN_NAMES,
  ALLERGENS,
  type AllergenState,
  type DietaryMark,
  type FoodLabel,
} from "#contracts/labels/food-label"

export interface Goods {
  /** Null for what is not food. */
  label: Pick<FoodLabel, "allergens" | "dietary"> | null
  ageRestricted: boolean
  temperature: Temperature
}

const FROM_BEST: AllergenState[] = ["free", "mayContain", "unknown", "contains"]
const WORSE: Record<AllergenState, string> = {
  free: "",
  mayContain: "It may contain",
  unknown: "Its label does not say whether it has",
  contains: "It contains",
}
/** People rely on these as they do on allergens. */
const DIETS: DietaryMark[] = ["vegetarian", "vegan", "halal", "kosher"]
const MOST_FOR_ONE = 6
const MUCH_LARGER = 2 / 3

/** Why these goods may not stand in for what was ordered. */
export function whyNoSubstitute(ordered: Goods, offered: Goods): string | null {
  if (offered.ageRestricted && !ordered.ageRestricted)
    return "It is age-restricted, and what was ordered is not."
  // The delivery was chosen, and the cold packs were counted, for what was ordered.
  if (offered.temperature !== "ambient" && offered.temperature !== ordered.temperature)
    return `It is ${offered.temperature}, and what was ordered is not.`
  const [was, is] = [ordered.label, offered.label]
  if (!was || !is) return was === is ? null : "Only one of the two is food."
  const worse = ALLERGENS.find(
    (allergen) =>
      FROM_BEST.indexOf(is.allergens[allergen]) > FROM_BEST.indexOf(was.allergens[allergen]),
  )
  if (worse)
    return `${WORSE[is.allergens[worse]]} ${ALLERGEN_NAMES[worse].toLowerCase()}, which is worse than what was ordered.`
  const suits = (diet: DietaryMark): boolean =>
    is.dietary.includes(diet) || (diet === "vegetarian" && is.dietary.includes("vegan"))
  const lost = DIETS.find((diet) => was.dietary.includes(diet) && !suits(diet))
  return lost ? `It is not marked ${lost}, and what was ordered is.` : null
}

/** How many packs make up one of the size that was ordered. It is a fraction if they are much larger. */
export function packsForOne(orderedSize: string | null, offeredSize: string | null): number {
  const [ordered, offered] = [readPackSize(orderedSize ?? ""), readPackSize(offeredSize ?? "")]
  if (!ordered || !offered || (ordered.unit === "each") !== (offered.unit === "each")) return 1
  const ratio = ordered.amount / offered.amount
  return ratio < MUCH_LARGER ? ratio : Math.min(MOST_FOR_ONE, Math.round(ratio))
}
