import type { Warned } from "../catalogue/product"
import type { Embeds } from "../editorial/embeds"
import type { RecipeCard, ShoppingList } from "./recipe"
import type { RecipeSource } from "./recipe-source"

export interface RecipePage extends Pick<
  RecipeSource,
  "date" | "prepMinutes" | "cookMinutes" | "body"
> {
  recipe: RecipeCard
  embeds: Embeds
  servings: number
  /** `unscaled` marks a line with a number that was not understood, and is as written. */
  ingredients: ({ heading: string } | ({ text: string; unscaled: boolean } & Warned))[]
  shopping: ShoppingList
  ownStars: number | null
  related: RecipeCard[]
}
