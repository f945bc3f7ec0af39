import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { ratingSchema } from "../../../../../contracts/recipe-commands"
import { parseOrRefuse } from "../../../../../lib/refusal"
import { paramOf, requireShopper } from "../../../../../lib/requests"
import { findRecipe } from "../../../../../queries/recipes"
import { rateRecipe } from "../../../../../workflows/cook-choices"

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const { accountId } = requireShopper(req, "Please login to rate recipes")
  const { card } = await findRecipe(req.scope, paramOf(req, "slug"))
  await rateRecipe(req.scope, accountId, card.slug, parseOrRefuse(ratingSchema, req.body).stars)
  res.json({})
}
