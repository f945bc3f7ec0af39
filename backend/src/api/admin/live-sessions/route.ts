import { saveSession, searchSessions } from "#features/live"
import { handle } from "#platform/handle"

export const GET = handle("GET /admin/live-sessions", (req) =>
  searchSessions(req.scope, req.input()),
)

export const POST = handle("POST /admin/live-sessions", async (req) => ({
  id: await saveSession(req.scope, null, req.input()),
}))
