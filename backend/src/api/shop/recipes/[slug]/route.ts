import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { wishesSchema } from "#contracts/recipes/inputs"
import type { RecipePage } from "#contracts/recipes/recipe-page"
import { cartIdOf } from "#features/cart"
import { readEmbeds } from "#features/editorial"
import { profileOf } from "#features/labels"
import { findRecipe, readRecipePage } from "#features/recipes"
import { readStoredCart } from "#medusa/tables/carts"
import { parseOrRefuse } from "#platform/refusal"
import { paramOf, searchParamsOf } from "#platform/requests"

export async function GET(req: MedusaRequest, res: MedusaResponse<RecipePage>): Promise<void> {
  const params = searchParamsOf(req)
  const wishes = parseOrRefuse(wishesSchema, {
    servings: Number(params.get("servings")) || null,
    have: params.getAll("have"),
  })
  const [recipe, cart] = await Promise.all([
    findRecipe(req.scope, paramOf(req, "slug")),
    readStoredCart(req.scope, cartIdOf(req)),
  ])
  const page = await readRecipePage(req.scope, recipe, cart, {
    ...wishes,
    avoid: profileOf(req).avoid,
  })
  res.json({ ...page, embeds: await readEmbeds(req.scope, page.body) })
}
