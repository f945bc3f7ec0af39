import type { Paged } from "../common/paging"
import { type RouteMap, shape } from "../common/route"
import type { AuditChoices, AuditRow } from "./entry"
import { auditQuerySchema } from "./inputs"

export const auditRoutes = {
  "GET /admin/audit": { input: auditQuerySchema, reply: shape<Paged<AuditRow>>() },
  "GET /admin/audit/choices": { reply: shape<AuditChoices>() },
} satisfies RouteMap
