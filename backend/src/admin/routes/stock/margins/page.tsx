import { clx, Text } from "@medusajs/ui"
import { type ReactElement, useState } from "react"
import { vatRangeSchema } from "#contracts/books/vat-report"
import { MARGIN_SORTS, type MarginSort } from "#contracts/buying/margins"
import { type DayRange, londonClock } from "#contracts/common/dates"
import { DayRangeFields } from "../../../components/day-range-fields"
import { ExportButton } from "../../../components/export-button"
import { Page } from "../../../components/page"
import { ListTable } from "../../../components/paged-table"
import { FilterSelect } from "../../../features/buying/filter-select"
import { MARGIN_COLUMNS } from "../../../features/buying/margin-columns"
import { MarginTotals } from "../../../features/buying/margin-totals"
import { download } from "../../../lib/request"
import { usePagedList } from "../../../lib/use-paged-list"

const SORTS = Object.entries(MARGIN_SORTS) as [MarginSort, string][]
const DAY_MS = 24 * 60 * 60 * 1000

function lastThirtyDays(): DayRange {
  const to = londonClock(new Date()).day
  return { from: new Date(Date.parse(to) - 29 * DAY_MS).toISOString().slice(0, 10), to }
}

export default function MarginsPage(): ReactElement {
  const [typed, setTyped] = useState(lastThirtyDays)
  // A date is no date while it is being typed, and the search and the page should outlast that.
  const [range, setRange] = useState(typed)
  const [sort, setSort] = useState<MarginSort>("sales")
  const filters = { ...range, sort }
  const list = usePagedList({ route: "GET /admin/margins", filters, isCostly: true })
  const { data: found, isPlaceholderData } = list.query
  const isRange = typed === range
  const changeDays = (days: DayRange): void => {
    setTyped(days)
    if (vatRangeSchema.safeParse(days).success) setRange(days)
  }
  return (
    <Page
      title="Margins"
      description="Sales, margin and waste for every line, from orders and tills. Amounts are before VAT, and after discounts and refunds. Delivery is left out."
      actions={
        isRange && (
          <ExportButton
            run={() =>
              download("GET /admin/margins/export", { input: { ...filters, q: found?.q } })
            }
          />
        )
      }
    >
      <DayRangeFields range={typed} onChange={changeDays} />
      {isRange && (
        <div className={clx("divide-y transition-opacity", isPlaceholderData && "opacity-50")}>
          {found && <MarginTotals {...found} />}
          <ListTable
            list={list}
            label="Sales, margin and waste"
            searchLabel="Search names, suppliers and barcodes"
            toolbar={
              <FilterSelect label="Sort by" choices={SORTS} value={sort} onChange={setSort} />
            }
            columns={MARGIN_COLUMNS}
            empty={{ title: "No products yet" }}
          />
          {found && (
            <Text size="small" className="text-ui-fg-subtle px-6 py-4">
              {found.unknown.margin + found.unknown.waste > 0 &&
                "Open a product to give it a cost, which then fills in what is unknown. "}
              A refund comes off the day of its order.
              {!found.live && " The shop takes no live payments, so demo and test orders count."}
            </Text>
          )}
        </div>
      )}
    </Page>
  )
}

export const handle = { breadcrumb: (): string => "Margins" }
