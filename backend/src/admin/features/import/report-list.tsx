import { Heading, Text } from "@medusajs/ui"
import type { ReactElement, ReactNode } from "react"
import type { ImportSummary } from "#contracts/import/job"
import type { ImportFault } from "#contracts/import/report"
import { type Column, Rows } from "../../components/paged-table"
import { formatCount } from "../../lib/format"

const NOTE_COLUMNS: Column<ImportFault>[] = [
  { heading: "Row", cell: ({ row }) => <span className="whitespace-nowrap">{row ?? "All"}</span> },
  { heading: "Column", cell: ({ column }) => column ?? "–", secondary: true },
  {
    heading: "Cause",
    cell: ({ column, message }) => (
      <>
        {column && <span className="text-ui-fg-base sm:hidden">{column}: </span>}
        {message}
      </>
    ),
  },
]

interface ListProps<Row> {
  label: string
  columns: Column<Row>[]
  rows: Row[]
  total: number
  description?: ReactNode
}

/** The start of a list that may have been cut short. Nothing if it is empty. */
export function ReportList<Row>({
  label,
  columns,
  rows,
  total,
  description,
}: ListProps<Row>): ReactNode {
  if (total === 0) return null
  return (
    <section>
      <div className="px-6 py-4">
        <Heading level="h3">{label}</Heading>
        {description && (
          <Text size="small" className="text-ui-fg-subtle">
            {description}
          </Text>
        )}
        {total > rows.length && (
          <Text size="small" className="text-ui-fg-subtle">
            The first {formatCount(rows.length)} of {formatCount(total)}
          </Text>
        )}
      </div>
      <Rows
        label={label}
        columns={columns}
        rows={rows}
        rowKey={(row) => String(rows.indexOf(row))}
      />
    </section>
  )
}

export function FaultLists({
  errors,
  errorCount,
  warnings,
  warningCount,
}: Pick<ImportSummary, "errors" | "errorCount" | "warnings" | "warningCount">): ReactElement {
  return (
    <>
      <ReportList label="Refused rows" columns={NOTE_COLUMNS} rows={errors} total={errorCount} />
      <ReportList label="Warnings" columns={NOTE_COLUMNS} rows={warnings} total={warningCount} />
    </>
  )
}
