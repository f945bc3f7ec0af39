import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { productIndex } from "#features/catalogue"
import { findObstacle } from "#features/setup"

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const cause = await findObstacle(req.scope)
  const { lookups } = productIndex
  res.status(cause ? 503 : 200).json({ cause, lookups })
}
