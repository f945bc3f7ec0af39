import { putToteBack, readWalk } from "#features/picking"
import { handle } from "#platform/handle"

export const POST = handle("POST /admin/picking/:id/put-back", async (req) => {
  const pickerId = req.auth_context.actor_id
  await putToteBack(req.scope, pickerId, req.params.id, req.input().from)
  return readWalk(req.scope, pickerId)
})
