import { Text } from "@medusajs/ui"
import type { UseQueryResult } from "@tanstack/react-query"
import type { ReactElement } from "react"
import type { AuditRow } from "#contracts/audit/entry"
import type { Paged } from "#contracts/common/paging"
import { type Column, Rows } from "../../components/paged-table"
import { EmptyState, QueryState } from "../../components/query-state"
import { Subjects } from "../audit/subjects"
import { formatTime } from "../../lib/format"

export interface ActivityProps {
  activity: UseQueryResult<Paged<AuditRow>>
}

const RECENT = 5
const NO_ACTIVITY = <EmptyState title="No activity yet" message="Changes by staff appear here." />

function Action({ action }: AuditRow): ReactElement {
  return <span className="block first-letter:uppercase">{action.replaceAll("_", " ")}</span>
}

// Medusa's ids begin with their kind, which the table already gives.
const shortId = (id: string | null): string =>
  id?.replace(/^[a-z_]+_(?=\w{26}$)/, "").slice(0, 8) ?? ""

const COLUMNS: Column<AuditRow>[] = [
  { heading: "Action", cell: (row) => <Action {...row} /> },
  { heading: "Name", cell: (row) => <Subjects entry={row} most={1} /> },
  { heading: "Table", cell: ({ table }) => table, secondary: true },
  {
    heading: "Record",
    cell: ({ recordId }) => <code title={recordId ?? undefined}>{shortId(recordId)}</code>,
    secondary: true,
  },
  { heading: "Time", cell: ({ createdAt }) => formatTime(createdAt) },
]

export function RecentActivity({ activity }: ActivityProps): ReactElement {
  return (
    <QueryState query={activity}>
      {({ rows }) =>
        rows.length === 0 ? (
          NO_ACTIVITY
        ) : (
          <ul className="txt-small flex flex-col gap-y-3">
            {rows.slice(0, RECENT).map((row) => (
              <li key={row.id}>
                <div>{row.title}</div>
                <Subjects entry={row} most={1} />
                <Text size="xsmall" className="text-ui-fg-subtle [overflow-wrap:anywhere]">
                  {formatTime(row.createdAt)}, by {row.actor}
                </Text>
              </li>
            ))}
          </ul>
        )
      }
    </QueryState>
  )
}

export function ActivityLog({ activity }: ActivityProps): ReactElement {
  return (
    <QueryState query={activity}>
      {({ rows }) =>
        rows.length === 0 ? (
          NO_ACTIVITY
        ) : (
          <Rows label="Activity Log" columns={COLUMNS} rows={rows} />
        )
      }
    </QueryState>
  )
}
