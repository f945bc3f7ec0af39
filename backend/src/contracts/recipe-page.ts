import type { Warned } from "./catalogue"
import type { Embeds } from "./editorial"
import type { RecipeCard, RecipeSource, ShoppingList } from "./recipes"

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
