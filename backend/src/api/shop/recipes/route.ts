import { searchContent } from "#features/editorial"
import { listRecipeCards } from "#features/recipes"
import { handle } from "#platform/handle"

/** All of them, or with `q` those that match it, best first. */
export const GET = handle("GET /shop/recipes", async (req) => {
  const cards = await listRecipeCards(req.scope)
  const words = req.input().q
  if (!words) return cards
  const byPath = new Map(cards.map((card) => [`/recipes/${card.slug}`, card]))
  return (await searchContent(req.scope, words, true)).flatMap(({ path }) => byPath.get(path) ?? [])
})
