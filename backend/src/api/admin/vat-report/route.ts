import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { VatReport } from "#contracts/reports/sales"
import { vatRangeSchema } from "#contracts/reports/sales"
import { parseOrRefuse } from "#platform/refusal"
import { readVatReport } from "../../../features/books/vat-report"

export async function GET(req: MedusaRequest, res: MedusaResponse<VatReport>): Promise<void> {
  res.json(await readVatReport(req.scope, parseOrRefuse(vatRangeSchema, req.query)))
}
