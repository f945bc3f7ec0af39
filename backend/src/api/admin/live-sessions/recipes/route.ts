import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { RecipeCard } from "#contracts/recipes/recipe"
import { listRecipeCards } from "#features/recipes"

export async function GET(req: MedusaRequest, res: MedusaResponse<RecipeCard[]>): Promise<void> {
  res.json(await listRecipeCards(req.scope))
}
