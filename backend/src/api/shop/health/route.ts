import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { findObstacle } from "../../../health"
import { LIVE_CATALOGUE } from "../../../search/live-catalogue"

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const cause = await findObstacle(req.scope)
  const { lookups } = req.scope.resolve(LIVE_CATALOGUE).index
  res.status(cause ? 503 : 200).json({ cause, lookups })
}
