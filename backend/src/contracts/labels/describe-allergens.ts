import { ALLERGEN_NAMES, ALLERGENS, type AllergenState, type FoodLabel } from "./food-label"

/** For a sheet or an e-mail. Empty for what is not food. An unknown allergen is never passed over. */
export function describeAllergens(allergens: FoodLabel["allergens"] | null): string {
  if (!allergens) return ""
  const namesOf = (state: AllergenState): string[] =>
    ALLERGENS.filter((one) => allergens[one] === state).map((one) =>
      ALLERGEN_NAMES[one].toLowerCase(),
    )
  if (namesOf("free").length === ALLERGENS.length)
    return "Its label declares none of the 14 allergens."
  const listed = (title: string, state: AllergenState): string[] =>
    namesOf(state).length > 0 ? [`${title}: ${namesOf(state).join(", ")}.`] : []
  const declared = [...listed("Contains", "contains"), ...listed("May contain", "mayContain")]
  if (namesOf("unknown").length === 0) return declared.join(" ")
  const unknown =
    namesOf("free").length > 0
      ? listed("Not known", "unknown")
      : [`${declared.length > 0 ? "Other allergens" : "Allergens"} not known.`]
  return [...declared, ...unknown, "Check the pack."].join(" ")
}
