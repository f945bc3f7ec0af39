import { readWalk, takeTotes } from "#features/picking"
import { handle } from "#platform/handle"

export const POST = handle("POST /admin/picking/take", async (req) => {
  const pickerId = req.auth_context.actor_id
  const refused = await takeTotes(req.scope, pickerId, req.input())
  return { ...(await readWalk(req.scope, pickerId)), refused }
})
