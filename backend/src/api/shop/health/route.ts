import { productIndex } from "#features/catalogue"
import { findObstacle } from "#features/setup"
import { handle } from "#platform/handle"

export const GET = handle("GET /shop/health", async (req, res) => {
  const cause = await findObstacle(req.scope)
  const { lookups } = productIndex
  if (cause) res.status(503)
  return { cause, lookups }
})
