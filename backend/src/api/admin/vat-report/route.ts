import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { VatReport } from "../../../contracts/reports"
import { vatRangeSchema } from "../../../contracts/reports"
import { parseOrRefuse } from "../../../lib/refusal"
import { readVatReport } from "../../../queries/vat-report"

export async function GET(req: MedusaRequest, res: MedusaResponse<VatReport>): Promise<void> {
  res.json(await readVatReport(req.scope, parseOrRefuse(vatRangeSchema, req.query)))
}
