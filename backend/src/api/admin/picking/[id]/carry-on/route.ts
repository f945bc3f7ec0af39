import { carryOn, readWalk } from "#features/picking"
import { handle } from "#platform/handle"

export const POST = handle("POST /admin/picking/:id/carry-on", async (req) => {
  const pickerId = req.auth_context.actor_id
  await carryOn(req.scope, pickerId, req.params.id, req.input().version)
  return readWalk(req.scope, pickerId)
})
