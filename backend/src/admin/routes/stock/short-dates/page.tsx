import { Select } from "@medusajs/ui"
import { keepPreviousData } from "@tanstack/react-query"
import { type ReactElement, type ReactNode, useState } from "react"
import { Link } from "react-router-dom"
import { fullName, underName } from "#contracts/catalogue/naming"
import { formatPence } from "#contracts/common/money"
import { describeBatch } from "#contracts/stock/date-mark"
import { type ShortDatedBatch, worthOfOne } from "#contracts/stock/short-dates"
import { Figure } from "../../../components/figure"
import { Page } from "../../../components/page"
import { type Column, PagedTable } from "../../../components/paged-table"
import { DateRuleForm } from "../../../features/short-dates/date-rule-form"
import { MarkdownForm } from "../../../features/short-dates/markdown-form"
import { BatchBadges } from "../../../features/stock/batch-badges"
import { WasteForm } from "../../../features/stock/waste-form"
import { formatCount } from "../../../lib/format"
import { useReply } from "../../../lib/use-reply"

const DAYS_AHEAD = ["3", "7", "14", "30", "90"]

function worthOf(batch: ShortDatedBatch): string {
  const [{ quantity }, each] = [batch, worthOfOne(batch)]
  if (each === null) return formatCount(quantity)
  return `${formatCount(quantity)} × ${formatPence(each)} = ${formatPence(quantity * each)}`
}

function Actions({ batch }: { batch: ShortDatedBatch }): ReactNode {
  const { variantId, productName, quantity, held } = batch
  const name = fullName({ ...batch, name: productName })
  if (!variantId) return "Sold only in kits"
  return (
    <div className="flex w-fit flex-col gap-y-2">
      <MarkdownForm batch={batch} name={name} />
      <WasteForm packId={variantId} name={name} batch={batch} suggested={quantity - held || ""} />
    </div>
  )
}

function Product(batch: ShortDatedBatch): ReactElement {
  const { variantId, productName, shelf } = batch
  return (
    <div className="flex flex-col items-start gap-y-1 py-1">
      {variantId ? (
        <Link to={`/stock/${variantId}`} className="text-ui-fg-base font-medium hover:underline">
          {productName}
        </Link>
      ) : (
        productName
      )}
      <span>{underName({ ...batch, name: productName }, shelf && `Shelf ${shelf}`)}</span>
      <span className="text-ui-fg-base">{describeBatch(batch)}</span>
      <BatchBadges {...batch} />
      <div className="space-y-2 sm:hidden">
        <p>{worthOf(batch)}</p>
        <Actions batch={batch} />
      </div>
    </div>
  )
}

const COLUMNS: Column<ShortDatedBatch>[] = [
  { heading: "Batch", cell: (batch) => <Product {...batch} /> },
  { heading: "Value", cell: worthOf, secondary: true },
  { heading: "Mark down or waste", cell: (batch) => <Actions batch={batch} />, secondary: true },
]

function Totals({ days }: { days: string }): ReactNode {
  const { data } = useReply(
    "GET /admin/short-dates",
    { input: { days, limit: 1 } },
    { placeholderData: keepPreviousData },
  )
  if (!data?.count) return null
  return (
    <div className="flex flex-wrap">
      <Figure label="Units" value={formatCount(data.units)} />
      <Figure label="At shelf prices" value={formatPence(data.shelfPence)} />
      {data.costPence > 0 && (
        <Figure label="At cost, where known" value={formatPence(data.costPence)} />
      )}
    </div>
  )
}

export default function ShortDatesPage(): ReactElement {
  const [days, setDays] = useState("14")
  return (
    <Page
      title="Short dates"
      description="Batches that have left sale, or soon will. A markdown sells only that batch, with its date, under Reduced to clear."
      below={<DateRuleForm />}
    >
      <Totals days={days} />
      <PagedTable
        route="GET /admin/short-dates"
        label="Short-dated batches"
        searchLabel="Search products and batches"
        filters={{ days }}
        toolbar={
          <div className="w-60">
            <Select size="small" value={days} onValueChange={setDays}>
              <Select.Trigger aria-label="How far ahead">
                <Select.Value />
              </Select.Trigger>
              <Select.Content>
                {DAYS_AHEAD.map((ahead) => (
                  <Select.Item key={ahead} value={ahead}>
                    Leaving sale within {ahead} days
                  </Select.Item>
                ))}
              </Select.Content>
            </Select>
          </div>
        }
        columns={COLUMNS}
        isHighlighted={({ standing }) => standing !== "onSale"}
        empty={{
          title: `Nothing leaves sale within ${days} days`,
          message: "Dates are entered under Goods in, in a count or by an import.",
        }}
      />
    </Page>
  )
}

export const handle = { breadcrumb: (): string => "Short dates" }
