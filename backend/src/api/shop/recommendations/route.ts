import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { preferencesSchema } from "../../../contracts/recipe-commands"
import type { Recommendations } from "../../../contracts/recipes"
import { parseOrRefuse } from "../../../lib/refusal"
import { requireShopper, shopperOf } from "../../../lib/requests"
import { readRecommendations } from "../../../queries/recommendations"
import { savePreferences } from "../../../workflows/cook-choices"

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
