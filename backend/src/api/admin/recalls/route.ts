import { beginRecall, searchRecalls } from "#features/recalls"
import { handle } from "#platform/handle"

export const GET = handle("GET /admin/recalls", (req) => searchRecalls(req.scope, req.input()))

export const POST = handle("POST /admin/recalls", async (req) => ({
  id: await beginRecall(req.scope, req.input(), req.auth_context.actor_id),
}))
