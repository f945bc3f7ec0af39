import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { RecipeCard } from "#contracts/recipes/recipe"
import { searchContent } from "#features/editorial"
import { listRecipeCards } from "#features/recipes"
import { searchParamsOf } from "#platform/requests"

/** All of them, or with `q` those that match it, best first. */
export async function GET(req: MedusaRequest, res: MedusaResponse<RecipeCard[]>): Promise<void> {
  const cards = await listRecipeCards(req.scope)
  const words = searchParamsOf(req).get("q")
  if (!words) return void res.json(cards)
  const byPath = new Map(cards.map((card) => [`/recipes/${card.slug}`, card]))
  res.json(
    (await searchContent(req.scope, words, true)).flatMap(({ path }) => byPath.get(path) ?? []),
  )
}
