import type { PictureRef, ProductCard } from "./catalogue"
import type { RichText } from "./rich-text"

export const DIFFICULTIES = ["Easy", "Medium", "Hard"] as const
export type Difficulty = (typeof DIFFICULTIES)[number]

export const MAX_SERVINGS = 48

/** A line as the editor wrote it, with the slug of the product that it calls for, if any. */
export type IngredientEntry = { heading: string } | { text: string; product: string | null }

/** A file of content/recipes. */
export interface RecipeSource {
  slug: string
  title: string
  summary: string
  /** An address, such as /art/covers/katsu-curry.webp. */
  image: string | null
  cuisine: string
  difficulty: Difficulty
  servings: number
  prepMinutes: number
  cookMinutes: number
  /** yyyy-mm-dd, in London. It is not shown before that day. */
  date: string
  draft: boolean
  ingredients: IngredientEntry[]
  /** Its first numbered list is the method. */
  body: RichText
}

export interface RecipeCard extends Pick<
  RecipeSource,
  "slug" | "title" | "summary" | "cuisine" | "difficulty" | "servings"
> {
  picture: PictureRef | null
  minutes: number
  rating: ProductCard["rating"]
  /** The share of the shop's packs that one serving uses. Null when none of it can be priced. */
  servingPence: number | null
}
