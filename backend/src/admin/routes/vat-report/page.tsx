import { Alert, Text } from "@medusajs/ui"
import { type ReactElement, useState } from "react"
import {
  vatRangeSchema,
  type VatReport,
  type VatReportRow as Row,
  vatReportRows,
} from "#contracts/books/vat-report"
import { type DayRange, formatDayRange, londonClock } from "#contracts/common/dates"
import { formatPence } from "#contracts/common/money"
import { DayRangeFields } from "../../components/day-range-fields"
import { ExportButton } from "../../components/export-button"
import { Page } from "../../components/page"
import { type Column, Rows } from "../../components/paged-table"
import { EmptyState, QueryState } from "../../components/query-state"
import { AccountantFiles } from "../../features/reports/accountant-files"
import { useChargesVat } from "../../features/vat/use-charges-vat"
import { countOf } from "../../lib/format"
import { download } from "../../lib/request"
import { useReply } from "../../lib/use-reply"

function money(heading: string, read: (row: Row) => number, secondary = false): Column<Row> {
  return {
    heading,
    secondary,
    cell: (row) => <span className="whitespace-nowrap tabular-nums">{formatPence(read(row))}</span>,
  }
}

const COLUMNS: Column<Row>[] = [
  { heading: "Rate", cell: ({ name }) => <b className="font-medium whitespace-nowrap">{name}</b> },
  money("Invoiced", ({ invoiced }) => invoiced.netPence, true),
  money("VAT invoiced", ({ invoiced }) => invoiced.vatPence, true),
  money("Credited", ({ credited }) => credited.netPence, true),
  money("VAT credited", ({ credited }) => credited.vatPence, true),
  money("Net sales", ({ balance }) => balance.netPence),
  money("Net VAT", ({ balance }) => balance.vatPence),
  money("With VAT", ({ balance }) => balance.grossPence, true),
]

function Report(report: VatReport): ReactElement {
  const { live, invoices, creditNotes, rates, exports, unregisteredPence } = report
  const chargesVat = useChargesVat()
  const isEmpty = rates.length === 0 && !exports
  const unregistered = unregisteredPence !== 0 && (
    <Text size="small" className="text-ui-fg-subtle px-6 py-4">
      Sales made with no VAT number came to {formatPence(unregisteredPence)} on these days, after
      refunds. They belong in no VAT return, and are left out.
    </Text>
  )
  if (isEmpty && chargesVat === false)
    return (
      <>
        <EmptyState title="The shop has no VAT number, so it charges no VAT" />
        {unregistered}
      </>
    )
  return (
    <>
      <div className="px-6 py-4">
        <Alert variant={live ? "info" : "warning"}>
          {live
            ? "This covers real invoices and credit notes (INV- and CN-). The TEST- series is left out."
            : "The shop takes no live payments, so this covers only the TEST- series. It is not for a VAT return."}
        </Alert>
      </div>
      {isEmpty ? (
        <EmptyState title="No VAT invoices or credit notes on these days" />
      ) : (
        <div>
          <Rows
            label="VAT by rate"
            columns={COLUMNS}
            rows={vatReportRows(report)}
            rowKey={({ name }) => name}
          />
          <Text size="small" className="text-ui-fg-subtle px-6 py-4">
            {countOf(invoices, "invoice")} and {countOf(creditNotes, "credit note")},{" "}
            {formatDayRange(report, "prose")}. Sales include delivery, and are before VAT unless
            stated.
          </Text>
        </div>
      )}
      {unregistered}
    </>
  )
}

function monthSoFar(): DayRange {
  const { day } = londonClock(new Date())
  return { from: `${day.slice(0, 8)}01`, to: day }
}

export default function VatReportPage(): ReactElement {
  const [range, setRange] = useState(monthSoFar)
  const { data: days } = vatRangeSchema.safeParse(range)
  const report = useReply(
    "GET /admin/vat-report",
    { input: { from: days?.from, to: days?.to } },
    {
      enabled: Boolean(days),
    },
  )
  return (
    <Page
      title="VAT report"
      description="Invoices less credit notes, by rate. Each counts on the day that it was issued, in London."
      below={days && report.data && <AccountantFiles {...report.data} />}
      actions={
        days && (
          <ExportButton run={() => download("GET /admin/vat-report/export", { input: days })} />
        )
      }
    >
      <DayRangeFields range={range} onChange={setRange} />
      {days && <QueryState query={report}>{(data) => <Report {...data} />}</QueryState>}
    </Page>
  )
}

export const handle = { breadcrumb: (): string => "VAT report" }
