import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { wishesSchema } from "../../../../contracts/recipe-commands"
import type { RecipePage } from "../../../../contracts/recipe-page"
import { parseOrRefuse } from "../../../../lib/refusal"
import { cartIdOf, paramOf, profileOf, searchParamsOf } from "../../../../lib/requests"
import { readRecipePage } from "../../../../queries/recipe-page"
import { findRecipe } from "../../../../queries/recipes"
import { readStoredCart } from "../../../../queries/stored-cart"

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
  res.json(
    await readRecipePage(req.scope, recipe, cart, { ...wishes, avoid: profileOf(req).avoid }),
  )
}
