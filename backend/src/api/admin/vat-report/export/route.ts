import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { vatRangeSchema } from "../../../../contracts/reports"
import { sendCsv } from "../../../../lib/csv"
import { parseOrRefuse } from "../../../../lib/refusal"
import { readVatReport } from "../../../../queries/vat-report"

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const range = parseOrRefuse(vatRangeSchema, req.query)
  const { live, rates, total } = await readVatReport(req.scope, range)
  const rows = [
    ...rates.map((figures) => ({ ...figures, name: `${figures.rate}%` })),
    { ...total, name: "Total" },
  ]
  sendCsv(res, live ? "vat-report" : "test-vat-report", rows, {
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
