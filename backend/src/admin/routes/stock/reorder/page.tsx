import { type ReactElement, useState } from "react"
import {
  DEFAULT_COVER_DAYS,
  NO_SUPPLIER,
  RATE_DAYS,
  type Reorder,
  type ReorderLine,
  supplierKey,
} from "#contracts/buying/reorder"
import { formatPence } from "#contracts/common/money"
import { ExportButton } from "../../../components/export-button"
import { Figure } from "../../../components/figure"
import { Page } from "../../../components/page"
import { ListTable } from "../../../components/paged-table"
import { FilterSelect } from "../../../features/buying/filter-select"
import { Amount, packColumns } from "../../../features/buying/pack-columns"
import { countOf, formatCount } from "../../../lib/format"
import { download } from "../../../lib/request"
import { usePagedList } from "../../../lib/use-paged-list"

const COVERS = [3, 7, 14, 21, 28, 42, 60, 90].map((days): [string, string] => [
  String(days),
  `Enough for ${days} days`,
])
const EVERY_SUPPLIER = "all"
/** Goes before a supplier's name, which may be empty or "all". */
const ONE_SUPPLIER = "only "

const COLUMNS = packColumns<ReorderLine>(
  ({ variantId }) => variantId,
  [
    {
      heading: "Left to sell",
      cell: ({ stock, expiring }) => (
        <Amount note={expiring > 0 && `${formatCount(expiring)} will not sell in time`}>
          {formatCount(stock)}
        </Amount>
      ),
    },
    { heading: "Sold a week", cell: ({ soldAWeek }) => <Amount>{formatCount(soldAWeek)}</Amount> },
    {
      heading: "Reorder level",
      cell: ({ reorderLevel }) =>
        reorderLevel === null ? "None" : <Amount>{formatCount(reorderLevel)}</Amount>,
    },
    {
      heading: "Order",
      cell: ({ quantity }) => (
        <Amount>
          <b>{formatCount(quantity)}</b>
        </Amount>
      ),
    },
    {
      heading: "Cost",
      cell: ({ quantity, costPence }) =>
        costPence === null ? (
          "Unknown"
        ) : (
          <Amount note={`${formatPence(costPence)} each`}>
            {formatPence(quantity * costPence)}
          </Amount>
        ),
    },
  ],
)

function Totals({ count, costPence, uncostedLines }: Reorder): ReactElement {
  return (
    <div className="grid grid-cols-2 lg:grid-cols-4">
      <Figure label="Lines to order" value={formatCount(count)} />
      <Figure
        label="Cost before VAT"
        value={count > 0 && uncostedLines === count ? "Unknown" : formatPence(costPence)}
      >
        {uncostedLines > 0 && `No cost is known for ${countOf(uncostedLines, "line")}`}
      </Figure>
    </div>
  )
}

/** The one that is chosen stays, though fewer days may leave nothing to order from it. */
function supplierChoices(suppliers: Reorder["suppliers"], chosen?: string): [string, string][] {
  const isGone = chosen !== undefined && !suppliers.some(({ name }) => supplierKey(name) === chosen)
  return [
    [EVERY_SUPPLIER, "Every supplier"],
    ...[...suppliers, ...(isGone ? [{ name: chosen, lines: 0 }] : [])].map(
      ({ name, lines }): [string, string] => [
        ONE_SUPPLIER + supplierKey(name),
        `${name || NO_SUPPLIER} (${formatCount(lines)})`,
      ],
    ),
  ]
}

export default function ReorderPage(): ReactElement {
  const [days, setDays] = useState(String(DEFAULT_COVER_DAYS))
  const [whose, setWhose] = useState(EVERY_SUPPLIER)
  const supplier = whose === EVERY_SUPPLIER ? undefined : whose.slice(ONE_SUPPLIER.length)
  const filters = { days, supplier }
  const list = usePagedList({ route: "GET /admin/reorder", filters, isCostly: true })
  const found = list.query.data
  return (
    <Page
      title="Reorder"
      description={`What to buy so that each pack lasts, at its rate of sale over the last ${RATE_DAYS} days, and still has its reorder level left. Goods that you have already ordered are not allowed for.`}
      actions={
        Boolean(found?.count) && (
          <ExportButton
            run={() =>
              download("GET /admin/reorder/export", { input: { ...filters, q: found?.q } })
            }
          />
        )
      }
    >
      {found && <Totals {...found} />}
      <ListTable
        list={list}
        label="Packs to reorder"
        searchLabel="Search names, brands and barcodes"
        toolbar={
          <>
            <FilterSelect
              label="Supplier"
              choices={supplierChoices(found?.suppliers ?? [], supplier)}
              value={whose}
              onChange={setWhose}
            />
            <FilterSelect label="Days to cover" choices={COVERS} value={days} onChange={setDays} />
          </>
        }
        columns={COLUMNS}
        rowKey={({ variantId }) => variantId}
        empty={{ title: "Nothing to reorder", message: `The stock should last ${days} days.` }}
      />
    </Page>
  )
}

export const handle = { breadcrumb: (): string => "Reorder" }
