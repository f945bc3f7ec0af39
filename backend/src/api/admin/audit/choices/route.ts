import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { AuditChoices } from "#contracts/audit/entry"
import { readAuditChoices } from "#features/audit"

export async function GET(req: MedusaRequest, res: MedusaResponse<AuditChoices>): Promise<void> {
  res.json(await readAuditChoices(req.scope))
}
