import { readAuditChoices } from "#features/audit"
import { handle } from "#platform/handle"

export const GET = handle("GET /admin/audit/choices", (req) => readAuditChoices(req.scope))
