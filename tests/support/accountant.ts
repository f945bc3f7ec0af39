import { parse } from "csv-parse/sync"
import { expect } from "vitest"
import type { Admin } from "./admin"

const ALWAYS = "from=2000-01-01&to=2999-12-31"
const pence = (pounds: string) => Math.round(Number(pounds) * 100)

/** Adds up both files of lines by rate, as an accountant would, and holds them against the VAT report. */
export async function expectFilesToAgree(admin: Admin) {
  const read = async (route: string) =>
    parse<Record<string, string>>(await admin.get(route), { columns: true, bom: true })
  const report = await admin.get(`vat-report?${ALWAYS}`)
  const plain = await read(`sales-lines/export?${ALWAYS}`)
  const xero: Record<string, string>[] = []
  for (let part = 1; (part - 1) * 500 < report.documents; part++) {
    const rows = await read(`sales-lines/xero?${ALWAYS}&part=${part}`)
    expect(new Set(rows.map((row) => row["*InvoiceNumber"])).size).toBeLessThanOrEqual(500)
    xero.push(...rows)
  }

  const total = (rows, amount) => rows.reduce((sum, row) => sum + amount(row), 0)
  for (const { rate, balance } of report.rates) {
    const rows = plain.filter(
      (row) => row["VAT treatment"] === "UK" && Number(row["VAT rate (%)"]) === rate,
    )
    expect([
      total(rows, (row) => pence(row["Net (£)"])),
      total(rows, (row) => pence(row["VAT (£)"])),
    ]).toEqual([balance.netPence, balance.vatPence])
  }
  const taxed = xero.filter((row) => row["*TaxType"] !== "No VAT")
  expect([
    total(taxed, (row) => row["*Quantity"] * pence(row["*UnitAmount"])),
    total(taxed, (row) => pence(row.TaxAmount)),
  ]).toEqual([report.total.balance.netPence, report.total.balance.vatPence])
  expect(new Set(xero.map((row) => row["*InvoiceNumber"])).size).toBe(report.documents)
  return { plain, xero }
}
