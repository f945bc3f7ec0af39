import { z } from "zod"
import { richTextSchema } from "../content/rich-text"

export const DIFFICULTIES = ["Easy", "Medium", "Hard"] as const
export type Difficulty = (typeof DIFFICULTIES)[number]

/** A line as the editor wrote it, with the slug of the product that it calls for, if any, and of others that will do. */
const ingredientEntrySchema = z.union([
  z.object({ heading: z.string() }),
  z.object({
    text: z.string(),
    product: z.string().nullable(),
    alternatives: z.array(z.string()).optional(),
  }),
])
export type IngredientEntry = z.output<typeof ingredientEntrySchema>

/** A file of content/recipes. */
export const recipeSourceSchema = z.object({
  slug: z.string(),
  title: z.string(),
  summary: z.string(),
  /** An address, such as /art/covers/katsu-curry.webp. */
  image: z.string().nullable(),
  cuisine: z.string(),
  difficulty: z.enum(DIFFICULTIES),
  servings: z.number(),
  prepMinutes: z.number(),
  cookMinutes: z.number(),
  /** yyyy-mm-dd, in London. It is not shown before that day. */
  date: z.string(),
  draft: z.boolean(),
  ingredients: z.array(ingredientEntrySchema),
  /** Its first numbered list is the method. */
  body: richTextSchema,
})
export type RecipeSource = z.output<typeof recipeSourceSchema>
