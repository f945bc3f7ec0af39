import type { ReactElement } from "react"
import { Link } from "react-router-dom"
import type { TillFileReport, TillPack, UnknownCode } from "#contracts/till/report"
import { Figure } from "../../components/figure"
import type { Column } from "../../components/paged-table"
import { formatCount } from "../../lib/format"
import { FaultLists, ReportList } from "../import/report-list"

function figure(count: number | null): ReactElement {
  return <span className="whitespace-nowrap">{count === null ? "–" : formatCount(count)}</span>
}

const UNKNOWN_COLUMNS: Column<UnknownCode>[] = [
  {
    heading: "Code and name",
    cell: ({ code, name }) => (
      <>
        <div className="text-ui-fg-base">{code || "No code"}</div>
        {name}
      </>
    ),
  },
  { heading: "Sold", cell: ({ quantity }) => figure(quantity) },
]

const PACK_COLUMNS: Column<TillPack>[] = [
  {
    heading: "Product",
    cell: ({ name, size, returned }) => (
      <>
        <div className="text-ui-fg-base">{name}</div>
        {size}
        {returned > 0 && <div className="sm:hidden">{formatCount(returned)} returned</div>}
      </>
    ),
  },
  { heading: "Sold", cell: ({ sold }) => figure(sold) },
  { heading: "Returned", cell: ({ returned }) => figure(returned), secondary: true },
  { heading: "Shelf after", cell: ({ onShelf }) => figure(onShelf) },
]

export function TillSummary({ report }: { report: TillFileReport }): ReactElement {
  return (
    <>
      <div className="grid grid-cols-2 md:grid-cols-4">
        <Figure label="Items sold" value={formatCount(report.sold)} />
        <Figure label="Returned" value={formatCount(report.returned)} />
        <Figure label="Sent before" value={formatCount(report.alreadyRecorded)} />
        <Figure label="Unknown codes" value={formatCount(report.unknownCount)} />
      </div>
      <FaultLists {...report} />
      <ReportList
        label="Unknown barcodes and SKUs"
        description={
          <>
            These are left out. To add one, scan or type it in{" "}
            <Link to="/stock/goods-in" target="_blank" className="text-ui-fg-base underline">
              Goods in
            </Link>{" "}
            and give it to its product. Then send this file again.
          </>
        }
        columns={UNKNOWN_COLUMNS}
        rows={report.unknown}
        total={report.unknownCount}
      />
      <ReportList
        label="Products"
        columns={PACK_COLUMNS}
        rows={report.packs}
        total={report.packCount}
      />
    </>
  )
}
