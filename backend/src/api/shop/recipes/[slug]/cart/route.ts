import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { CartChangeResult } from "#contracts/cart/cart"
import { wishesSchema } from "#contracts/recipes/inputs"
import { cartIdOf } from "#features/cart"
import { profileOf } from "#features/labels"
import { addRecipe, findRecipe } from "#features/recipes"
import { parseOrRefuse } from "#platform/refusal"
import { paramOf } from "#platform/requests"

export async function POST(
  req: MedusaRequest,
  res: MedusaResponse<CartChangeResult>,
): Promise<void> {
  const recipe = await findRecipe(req.scope, paramOf(req, "slug"))
  const wishes = { ...parseOrRefuse(wishesSchema, req.body), avoid: profileOf(req).avoid }
  res.json(await addRecipe(req.scope, cartIdOf(req), recipe, wishes))
}
