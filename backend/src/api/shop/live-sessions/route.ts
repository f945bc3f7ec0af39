import { listComingSessions } from "#features/live"
import { handle } from "#platform/handle"

export const GET = handle("GET /shop/live-sessions", (req) => listComingSessions(req.scope))
