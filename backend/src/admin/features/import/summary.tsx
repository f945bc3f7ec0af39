import { Badge, Heading, Text } from "@medusajs/ui"
import type { ReactElement, ReactNode } from "react"
import { formatPence } from "#contracts/common/money"
import type { ImportSummary } from "#contracts/import/job"
import { Figure } from "../../components/figure"
import { type Column, Rows } from "../../components/paged-table"
import { useChargesVat } from "../vat/use-charges-vat"

type Note = ImportSummary["errors"][number]
type Product = ImportSummary["products"][number]

const NOTE_COLUMNS: Column<Note>[] = [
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

const OUTCOMES = {
  created: { label: "New", color: "green" },
  updated: { label: "Changed", color: "blue" },
  unchanged: { label: "Unchanged", color: "grey" },
} as const

function eachPack(show: (pack: Product["variants"][number]) => ReactNode): Column<Product>["cell"] {
  return ({ variants }) =>
    variants.map((pack, index) => (
      <div key={index} className="whitespace-nowrap">
        {show(pack) ?? "–"}
      </div>
    ))
}

const PRODUCT_COLUMNS: Column<Product>[] = [
  {
    heading: "Product",
    cell: ({ title, outcome, changed }) => (
      <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
        <span className="text-ui-fg-base">{title}</span>
        <Badge size="2xsmall" color={OUTCOMES[outcome].color}>
          {OUTCOMES[outcome].label}
        </Badge>
        {changed.join(", ")}
      </div>
    ),
  },
  { heading: "SKU", cell: eachPack(({ sku }) => sku), secondary: true },
  {
    heading: "Size",
    cell: eachPack(
      ({ size }) => size && `${count(size.amount)} ${size.unit === "each" ? "items" : size.unit}`,
    ),
    secondary: true,
  },
  {
    heading: "Price",
    cell: eachPack(({ price }) => (price === null ? null : formatPence(Math.round(price * 100)))),
  },
  { heading: "Stock", cell: eachPack(({ stock }) => stock) },
]
const VAT_COLUMN: Column<Product> = {
  heading: "VAT",
  cell: ({ vat }) => `${vat}%`,
  secondary: true,
}

function count(number: number): string {
  return number.toLocaleString("en-GB")
}

interface ListProps<Row> {
  label: string
  columns: Column<Row>[]
  rows: Row[]
  total: number
}

function List<Row>({ label, columns, rows, total }: ListProps<Row>): ReactNode {
  if (total === 0) return null
  return (
    <section>
      <div className="px-6 py-4">
        <Heading level="h3">{label}</Heading>
        {total > rows.length && (
          <Text size="small" className="text-ui-fg-subtle">
            The first {count(rows.length)} of {count(total)}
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

export function Summary({
  summary,
  isPreview,
}: {
  summary: ImportSummary
  isPreview?: boolean
}): ReactElement {
  const chargesVat = useChargesVat()
  return (
    <>
      <div className="grid grid-cols-2 md:grid-cols-4">
        <Figure label={isPreview ? "To create" : "Created"} value={count(summary.created)} />
        <Figure label={isPreview ? "To update" : "Updated"} value={count(summary.updated)} />
        <Figure label="Unchanged" value={count(summary.unchanged)} />
        <Figure label="Rows refused" value={count(summary.refusedRows)} />
      </div>
      <List
        label="Refused rows"
        columns={NOTE_COLUMNS}
        rows={summary.errors}
        total={summary.errorCount}
      />
      <List
        label="Warnings"
        columns={NOTE_COLUMNS}
        rows={summary.warnings}
        total={summary.warningCount}
      />
      <List
        label="Products"
        columns={chargesVat ? [...PRODUCT_COLUMNS, VAT_COLUMN] : PRODUCT_COLUMNS}
        rows={summary.products}
        total={summary.productCount}
      />
    </>
  )
}
