import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { VatReport } from "#contracts/books/vat-report"
import { vatRangeSchema } from "#contracts/books/vat-report"
import { readVatReport } from "#features/books"
import { parseOrRefuse } from "#platform/refusal"

export async function GET(req: MedusaRequest, res: MedusaResponse<VatReport>): Promise<void> {
  res.json(await readVatReport(req.scope, parseOrRefuse(vatRangeSchema, req.query)))
}
