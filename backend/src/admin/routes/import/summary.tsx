import { Heading, Text } from "@medusajs/ui"
import type { ReactElement, ReactNode } from "react"
import type { ImportSummary } from "../../../contracts/import-job"
import { formatPence } from "../../../contracts/money"
import { Figure } from "../../components/figure"
import type { Column } from "../../components/paged-table"
import { Rows } from "../../components/paged-table"

type Note = ImportSummary["errors"][number]
type Product = ImportSummary["products"][number]

const NOTE_COLUMNS: Column<Note>[] = [
  { heading: "Row", cell: ({ row }) => row || "All" },
  { heading: "Column", cell: ({ column }) => column },
  { heading: "Cause", cell: ({ message }) => message },
]

function eachPack(show: (pack: Product["variants"][number]) => ReactNode): Column<Product>["cell"] {
  return ({ variants }) => variants.map((pack, index) => <div key={index}>{show(pack) ?? "–"}</div>)
}

const PRODUCT_COLUMNS: Column<Product>[] = [
  { heading: "Product", cell: ({ title }) => title },
  { heading: "SKU", cell: eachPack(({ sku }) => sku), secondary: true },
  {
    heading: "Size",
    cell: eachPack(({ size }) => size && `${size.amount} ${size.unit}`),
    secondary: true,
  },
  {
    heading: "Price",
    cell: eachPack(({ price }) => (price === null ? null : formatPence(Math.round(price * 100)))),
  },
  { heading: "Stock", cell: eachPack(({ stock }) => stock) },
  { heading: "VAT", cell: ({ vat }) => `${vat}%`, secondary: true },
]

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
  return (
    <>
      <div className="grid grid-cols-2 md:grid-cols-4">
        <Figure label={isPreview ? "To create" : "Created"} value={count(summary.created)} />
        <Figure label={isPreview ? "To update" : "Updated"} value={count(summary.updated)} />
        <Figure label="Unchanged" value={count(summary.unchanged)} />
        <Figure label="Faults" value={count(summary.errorCount)} />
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
        columns={PRODUCT_COLUMNS}
        rows={summary.products}
        total={summary.productCount}
      />
    </>
  )
}
