import { defineRouteConfig } from "@medusajs/admin-sdk"
import { History } from "@medusajs/icons"
import { Button } from "@medusajs/ui"
import { type ReactElement, useState } from "react"
import type { AuditRow } from "#contracts/audit/entry"
import { Page } from "../../components/page"
import { type Column, PagedTable } from "../../components/paged-table"
import { EntryDetail } from "../../features/audit/entry-detail"
import { type AuditFilters, Filters } from "../../features/audit/filters"
import { formatTime } from "../../lib/format"

function Action({ action, actor, createdAt }: AuditRow): ReactElement {
  return (
    <>
      <div className="text-ui-fg-base font-medium first-letter:uppercase">
        {action.replaceAll("_", " ")}
      </div>
      <div className="sm:hidden">
        {formatTime(createdAt)}
        <br />
        {actor}
      </div>
    </>
  )
}

const COLUMNS: Column<AuditRow>[] = [
  { heading: "Action", cell: (entry) => <Action {...entry} /> },
  { heading: "Table", cell: ({ table }) => table, secondary: true },
  {
    heading: "Record",
    // Ids begin with their kind and the time, so it is their ends that tell them apart.
    cell: ({ recordId }) => recordId?.replace(/^.{5,}(.{8})$/, "…$1"),
    secondary: true,
  },
  { heading: "Who", cell: ({ actor }) => actor, secondary: true },
  { heading: "Time", cell: ({ createdAt }) => formatTime(createdAt), secondary: true },
]

export default function AuditPage(): ReactElement {
  const [filters, setFilters] = useState<AuditFilters>({})
  const [openId, setOpenId] = useState<string | null>(null)
  return (
    <Page
      title="Audit log"
      description="Every change made by staff, newest first. Nobody can edit or remove an entry. Secrets and shoppers' details are left out."
    >
      <PagedTable
        route="GET /admin/audit"
        label="Audit log"
        searchLabel="Search actions, ids and values"
        filters={filters}
        toolbar={<Filters filters={filters} onChange={setFilters} />}
        columns={COLUMNS}
        rowActions={({ id }) => (
          <Button
            size="small"
            variant="secondary"
            aria-expanded={id === openId}
            onClick={() => setOpenId(id === openId ? null : id)}
          >
            Details
          </Button>
        )}
        rowDetail={(entry) => entry.id === openId && <EntryDetail {...entry} />}
        empty={
          Object.keys(filters).length > 0
            ? { title: "No results", message: "Try different filters." }
            : { title: "No changes yet" }
        }
      />
    </Page>
  )
}

export const config = defineRouteConfig({ label: "Audit log", icon: History, rank: 13 })
export const handle = { breadcrumb: (): string => "Audit log" }
