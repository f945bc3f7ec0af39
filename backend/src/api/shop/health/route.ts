import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { LIVE_CATALOGUE } from "../../../features/catalogue/live-catalogue"
import { findObstacle } from "../../../features/setup/health"

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const cause = await findObstacle(req.scope)
  const { lookups } = req.scope.resolve(LIVE_CATALOGUE).index
  res.status(cause ? 503 : 200).json({ cause, lookups })
}
