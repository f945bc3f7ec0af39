import { searchAudit } from "#features/audit"
import { handle } from "#platform/handle"

export const GET = handle("GET /admin/audit", (req) => searchAudit(req.scope, req.input()))
