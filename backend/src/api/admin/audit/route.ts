import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { AuditRow } from "#contracts/audit/entry"
import { auditQuerySchema } from "#contracts/audit/inputs"
import type { Paged } from "#contracts/common/paging"
import { searchAudit } from "#features/audit"
import { parseOrRefuse } from "#platform/refusal"

export async function GET(req: MedusaRequest, res: MedusaResponse<Paged<AuditRow>>): Promise<void> {
  res.json(await searchAudit(req.scope, parseOrRefuse(auditQuerySchema, req.query)))
}
