import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { vatRangeSchema, vatReportRows } from "#contracts/books/vat-report"
import { readVatReport } from "#features/books"
import { sendCsv } from "#platform/csv"
import { parseOrRefuse } from "#platform/refusal"

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const range = parseOrRefuse(vatRangeSchema, req.query)
  const report = await readVatReport(req.scope, range)
  const { live } = report
  sendCsv(res, live ? "vat-report" : "test-vat-report", vatReportRows(report), {
    From: () => range.from,
    To: () => range.to,
    Series: () => (live ? "Real" : "TEST"),
    "VAT rate": ({ name }) => name,
    "Invoiced before VAT (£)": ({ invoiced }) => invoiced.netPence / 100,
    "VAT invoiced (£)": ({ invoiced }) => invoiced.vatPence / 100,
    "Credited before VAT (£)": ({ credited }) => credited.netPence / 100,
    "VAT credited (£)": ({ credited }) => credited.vatPence / 100,
    "Net sales before VAT (£)": ({ balance }) => balance.netPence / 100,
    "Net VAT (£)": ({ balance }) => balance.vatPence / 100,
    "Net sales with VAT (£)": ({ balance }) => balance.grossPence / 100,
  })
}
