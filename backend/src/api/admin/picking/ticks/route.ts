import { saveTicks } from "#features/picking"
import { handle } from "#platform/handle"

export const POST = handle("POST /admin/picking/ticks", async (req) => ({
  kept: await saveTicks(req.scope, req.auth_context.actor_id, req.input().ticks),
}))
