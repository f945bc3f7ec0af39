import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { preferencesSchema } from "#contracts/recipes/inputs"
import type { Recommendations } from "#contracts/recipes/recipe"
import { requireShopper, shopperOf } from "#features/accounts"
import { readRecommendations, savePreferences } from "#features/recipes"
import { parseOrRefuse } from "#platform/refusal"

export async function GET(req: MedusaRequest, res: MedusaResponse<Recommendations>): Promise<void> {
  res.json(await readRecommendations(req.scope, shopperOf(req)))
}

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  await savePreferences(
    req.scope,
    requireShopper(req).accountId,
    parseOrRefuse(preferencesSchema, req.body),
  )
  res.json({})
}
