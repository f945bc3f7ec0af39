/** The 14 allergens that UK law requires a label to declare. */
export const ALLERGENS = [
  "celery",
  "gluten",
  "crustaceans",
  "eggs",
  "fish",
  "lupin",
  "milk",
  "molluscs",
  "mustard",
  "nuts",
  "peanuts",
  "sesame",
  "soya",
  "sulphites",
] as const

export type Allergen = (typeof ALLERGENS)[number]

export const ALLERGEN_NAMES: Record<Allergen, string> = {
  celery: "Celery",
  gluten: "Cereals containing gluten",
  crustaceans: "Crustaceans",
  eggs: "Eggs",
  fish: "Fish",
  lupin: "Lupin",
  milk: "Milk",
  molluscs: "Molluscs",
  mustard: "Mustard",
  nuts: "Tree nuts",
  peanuts: "Peanuts",
  sesame: "Sesame",
  soya: "Soya",
  sulphites: "Sulphites",
}

/** Unknown never counts as free. */
export type AllergenState = "contains" | "mayContain" | "free" | "unknown"

export const DIETARY_MARKS = ["vegetarian", "vegan", "halal", "kosher", "organic"] as const

export type DietaryMark = (typeof DIETARY_MARKS)[number]

export interface NutritionRow {
  label: string
  value: string
}

export const MAX_LABEL_TEXT_LENGTH = 500
export const MAX_INGREDIENTS_LENGTH = 5000
export const MAX_NUTRITION_ROWS = 40

/** A product's `metadata.label`. Its ingredients are in `metadata.ingredients`. */
export interface FoodLabel {
  /** Null until someone says. */
  isFood: boolean | null
  allergens: Record<Allergen, AllergenState>
  nutrition: NutritionRow[]
  netQuantity: string
  storage: string
  origin: string
  /** The name and address of the business that is responsible for the food. */
  business: string
  /** By volume. */
  alcoholPercent: number | null
  dietary: DietaryMark[]
}

export function emptyLabel(): FoodLabel {
  const allergens = Object.fromEntries(ALLERGENS.map((allergen) => [allergen, "unknown"]))
  return {
    isFood: null,
    allergens: allergens as FoodLabel["allergens"],
    nutrition: [],
    netQuantity: "",
    storage: "",
    origin: "",
    business: "",
    alcoholPercent: null,
    dietary: [],
  }
}
