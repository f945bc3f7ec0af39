import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { AuditChoices } from "../../../../contracts/audit"
import { readAuditChoices } from "../../../../queries/audit"

export async function GET(req: MedusaRequest, res: MedusaResponse<AuditChoices>): Promise<void> {
  res.json(await readAuditChoices(req.scope))
}
