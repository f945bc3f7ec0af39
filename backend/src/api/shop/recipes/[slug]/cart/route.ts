import { cartIdOf } from "#features/cart"
import { profileOf } from "#features/labels"
import { addRecipe, findRecipe } from "#features/recipes"
import { handle } from "#platform/handle"

export const POST = handle("POST /shop/recipes/:slug/cart", async (req) => {
  const recipe = await findRecipe(req.scope, req.params.slug)
  const wishes = { ...req.input(), avoid: profileOf(req).avoid }
  return addRecipe(req.scope, cartIdOf(req), recipe, wishes)
})
