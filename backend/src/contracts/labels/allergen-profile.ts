import { type Allergen, ALLERGENS } from "./food-label"

/** Health data: it lives in the shopper's cookie, and must never be stored, logged or put in a URL. */
export interface AllergenProfile {
  avoid: Allergen[]
  /** Listings and search leave out what would get a warning. */
  hide: boolean
}

export const PROFILE_HEADER = "x-allergens"

export const NO_PROFILE: AllergenProfile = { avoid: [], hide: false }

export const ALLERGEN_EXAMPLES: Record<Allergen, string> = {
  celery: "Stalks, seeds and celeriac",
  gluten: "Wheat, barley, rye and oats",
  crustaceans: "Prawns, crab and shrimp paste",
  eggs: "In egg noodles and mayonnaise",
  fish: "In fish sauce and dashi",
  lupin: "Lupin flour and seeds",
  milk: "In ghee, paneer and milk tea",
  molluscs: "Squid, clams and oyster sauce",
  mustard: "Seeds, oil and many curry powders",
  nuts: "Almonds, cashews and walnuts",
  peanuts: "Also called groundnuts",
  sesame: "Seeds, oil and paste",
  soya: "In soy sauce, tofu and miso",
  sulphites: "In some wines and dried fruit",
}

/** The cookie and the header share one form, such as "gluten.milk.hide". Other words are dropped. */
export function readProfile(text = ""): AllergenProfile {
  const words = text.split(".")
  const avoid = ALLERGENS.filter((allergen) => words.includes(allergen))
  return { avoid, hide: avoid.length > 0 && words.includes("hide") }
}

export function writeProfile({ avoid, hide }: AllergenProfile): string {
  return [...avoid, ...(hide && avoid.length > 0 ? ["hide"] : [])].join(".")
}
