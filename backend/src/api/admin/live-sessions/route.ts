import { addSession, searchSessions } from "#features/live"
import { handle } from "#platform/handle"
import { askerOf } from "#platform/requests"

export const GET = handle("GET /admin/live-sessions", (req) =>
  searchSessions(req.scope, req.input()),
)

export const POST = handle("POST /admin/live-sessions", async (req) => ({
  id: await addSession(req.scope, req.body, askerOf(req)),
}))
