import { Button } from "@medusajs/ui"
import type { ReactElement } from "react"
import { Link } from "react-router-dom"
import type { RecallRow } from "#contracts/recalls/recall"
import { Page } from "../../../components/page"
import { type Column, PagedTable } from "../../../components/paged-table"
import { RecallStatus } from "../../../features/recalls/recall-status"
import { formatCount, formatTime } from "../../../lib/format"

const COLUMNS: Column<RecallRow>[] = [
  {
    heading: "Product",
    cell: ({ id, name, affected }) => (
      <div className="flex flex-col items-start gap-y-0.5">
        <Link to={`/stock/recall?id=${id}`} className="text-ui-fg-base font-medium hover:underline">
          {name}
        </Link>
        {affected}
      </div>
    ),
  },
  { heading: "Begun", cell: ({ at }) => formatTime(at), secondary: true },
  { heading: "Orders", cell: ({ orders }) => formatCount(orders), secondary: true },
  { heading: "Status", cell: (recall) => <RecallStatus recall={recall} /> },
]

export default function RecallsPage(): ReactElement {
  return (
    <Page
      title="Recalls"
      description="Take unsafe goods off sale, stop the orders that hold them, and tell everyone who bought them."
      actions={
        <Button asChild size="small">
          <Link to="/stock/new-recall">Begin a recall</Link>
        </Button>
      }
    >
      <PagedTable
        route="GET /admin/recalls"
        label="Recalls"
        columns={COLUMNS}
        empty={{ title: "Nothing has been recalled" }}
      />
    </Page>
  )
}

export const handle = { breadcrumb: (): string => "Recalls" }
