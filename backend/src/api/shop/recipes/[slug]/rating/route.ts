import { requireShopper } from "#features/accounts"
import { findRecipe, rateRecipe } from "#features/recipes"
import { handle } from "#platform/handle"

export const POST = handle("POST /shop/recipes/:slug/rating", async (req) => {
  const { accountId } = requireShopper(req, "Please login to rate recipes")
  const { card } = await findRecipe(req.scope, req.params.slug)
  await rateRecipe(req.scope, accountId, card.slug, req.input().stars)
})
