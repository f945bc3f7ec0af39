import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { ratingSchema } from "#contracts/recipes/inputs"
import { requireShopper } from "#features/accounts"
import { findRecipe, rateRecipe } from "#features/recipes"
import { parseOrRefuse } from "#platform/refusal"
import { paramOf } from "#platform/requests"

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const { accountId } = requireShopper(req, "Please login to rate recipes")
  const { card } = await findRecipe(req.scope, paramOf(req, "slug"))
  await rateRecipe(req.scope, accountId, card.slug, parseOrRefuse(ratingSchema, req.body).stars)
  res.json({})
}
