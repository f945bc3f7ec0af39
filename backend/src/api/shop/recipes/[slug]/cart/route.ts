import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { CartChangeResult } from "../../../../../contracts/cart"
import { wishesSchema } from "../../../../../contracts/recipe-commands"
import { parseOrRefuse } from "../../../../../lib/refusal"
import { cartIdOf, paramOf, profileOf } from "../../../../../lib/requests"
import { findRecipe } from "../../../../../queries/recipes"
import { addRecipe } from "../../../../../workflows/cart/add-recipe"

export async function POST(
  req: MedusaRequest,
  res: MedusaResponse<CartChangeResult>,
): Promise<void> {
  const recipe = await findRecipe(req.scope, paramOf(req, "slug"))
  const wishes = { ...parseOrRefuse(wishesSchema, req.body), avoid: profileOf(req).avoid }
  res.json(await addRecipe(req.scope, cartIdOf(req), recipe, wishes))
}
