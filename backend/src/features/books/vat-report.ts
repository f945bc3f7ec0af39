import type { MedusaResponse } from "@medusajs/framework/http"
import type { MedusaContainer } from "@medusajs/framework/types"
import {
  type VatAmounts,
  type VatFigures,
  type VatReport,
  vatReportRows,
} from "#contracts/books/vat-report"
import type { Untaxed } from "#contracts/common/breakdown"
import type { DayRange } from "#contracts/common/dates"
import { sum } from "#contracts/common/pence"
import { sendCsv } from "#platform/csv"
import { takesLivePayments } from "#platform/environment"
import { sql } from "#platform/sql"
import { IN_PERIOD, periodBindings } from "./read-documents"

interface Share {
  rate: number
  untaxed: Untaxed | null
  credit: boolean
  gross: number
  vat: number
}

const SHARES = `
  with document as materialized (
    select series = :credits as credit, content #> '{breakdown,rates}' as rates,
      content #>> '{breakdown,untaxed}' as untaxed
    from issued_document where ${IN_PERIOD}
  )
  select
    (select count(*)::int from document) as documents,
    (select count(*)::int from document where not credit and untaxed is distinct from 'unregistered') as invoices,
    (select count(*)::int from document where credit and untaxed is distinct from 'unregistered') as "creditNotes",
    (select coalesce(json_agg(one), '[]') from (
      select share -> 'rate' as rate, untaxed, credit,
        sum((share #> '{goods,grossPence}')::int + (share #> '{delivery,grossPence}')::int) as gross,
        sum((share #> '{goods,vatPence}')::int + (share #> '{delivery,vatPence}')::int) as vat
      from (select untaxed, credit, jsonb_array_elements(rates) as share from document) shares group by 1, 2, 3
    ) one) as shares`

function figuresOf(shares: Share[]): VatFigures {
  const amounts = (sign: (share: Share) => number): VatAmounts => {
    const grossPence = sum(shares.map((share) => sign(share) * share.gross))
    const vatPence = sum(shares.map((share) => sign(share) * share.vat))
    return { netPence: grossPence - vatPence, vatPence, grossPence }
  }
  return {
    invoiced: amounts(({ credit }) => (credit ? 0 : 1)),
    credited: amounts(({ credit }) => (credit ? 1 : 0)),
    balance: amounts(({ credit }) => (credit ? -1 : 1)),
  }
}

/** Adds up the invoices and credit notes themselves, so it cannot disagree with them. */
export async function readVatReport(
  container: MedusaContainer,
  range: DayRange,
): Promise<VatReport> {
  const live = takesLivePayments()
  const [row] = await sql<{
    documents: number
    invoices: number
    creditNotes: number
    shares: Share[]
  }>(container, SHARES, periodBindings(range))
  if (!row) throw new Error("The VAT report gave no reply")
  const { shares, ...counts } = row
  const sold = (untaxed: Share["untaxed"]): Share[] =>
    shares.filter((share) => share.untaxed === untaxed)
  const [inUk, exported] = [sold(null), sold("export")]
  const rates = [...new Set(inUk.map(({ rate }) => rate))]
    .sort((a, b) => b - a)
    .map((rate) => ({ rate, ...figuresOf(inUk.filter((share) => share.rate === rate)) }))
  return {
    ...range,
    ...counts,
    live,
    rates,
    exports: exported.length > 0 ? figuresOf(exported) : null,
    total: figuresOf([...inUk, ...exported]),
    unregisteredPence: figuresOf(sold("unregistered")).balance.grossPence,
  }
}

export async function exportVatReport(
  container: MedusaContainer,
  range: DayRange,
  res: MedusaResponse,
): Promise<void> {
  const report = await readVatReport(container, range)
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
