import { Button } from "@medusajs/ui"
import { type ReactElement, useState } from "react"
import { Link, useSearchParams } from "react-router-dom"
import type { AuditRow } from "#contracts/audit/entry"
import { Page } from "../../components/page"
import { type Column, PagedTable } from "../../components/paged-table"
import { ChangeSummary, EntryDetail } from "../../features/audit/entry-detail"
import { type AuditFilters, Filters } from "../../features/audit/filters"
import { Subjects } from "../../features/audit/subjects"
import { formatTime } from "../../lib/format"

const LISTED_SUBJECTS = 3

function What(entry: AuditRow): ReactElement {
  return (
    <>
      <div className="text-ui-fg-base font-medium">{entry.title}</div>
      <Subjects entry={entry} most={LISTED_SUBJECTS} />
      <ChangeSummary entry={entry} />
      <div className="text-ui-fg-muted sm:hidden">
        {formatTime(entry.createdAt)}
        <br />
        {entry.actor}
      </div>
    </>
  )
}

const COLUMNS: Column<AuditRow>[] = [
  { heading: "Change", cell: (entry) => <What {...entry} /> },
  { heading: "Who", cell: ({ actor }) => actor, secondary: true },
  { heading: "Time", cell: ({ createdAt }) => formatTime(createdAt), secondary: true },
]

export default function AuditPage(): ReactElement {
  const [filters, setFilters] = useState<AuditFilters>({})
  const [openId, setOpenId] = useState<string | null>(null)
  const about = useSearchParams()[0].get("about")
  return (
    <Page
      title="Audit log"
      description="Every change made by staff, newest first. Nobody can edit or remove an entry. Secrets and shoppers' details are left out."
    >
      {about && (
        <p className="txt-small text-ui-fg-subtle px-6 py-3">
          The history of one record.{" "}
          <Link to="/audit" className="text-ui-fg-interactive hover:underline">
            Show every change
          </Link>
        </p>
      )}
      <PagedTable
        key={about}
        isCostly
        route="GET /admin/audit"
        label="Audit log"
        searchLabel="Search products, order numbers and values"
        filters={about ? { about, ...filters } : filters}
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

export const handle = { breadcrumb: (): string => "Audit log" }
