import { clx } from "@medusajs/ui"
import type { ReactElement } from "react"
import { Link } from "react-router-dom"
import type { AuditChange, AuditRow } from "#contracts/audit/entry"
import { historyOf, Subjects } from "./subjects"

const SUMMED_UP = 3

/** A few changes are worth reading in the list. A whole record that came or went is not, but for its role. */
export function ChangeSummary({ entry }: { entry: AuditRow }): ReactElement | null {
  const isWhole = !entry.newValues || (!entry.oldValues && entry.action.startsWith("create_"))
  const changes = isWhole ? entry.changes.filter(({ field }) => field === "Role") : entry.changes
  if (changes.length === 0) return null
  return (
    <ul className="txt-small">
      {changes.slice(0, SUMMED_UP).map(({ field, was, is }, at) => (
        <li key={at} className="line-clamp-2">
          {field}: {was !== null && `${was || "none"} → `}
          {is || "none"}
        </li>
      ))}
      {changes.length > SUMMED_UP && <li>and {changes.length - SUMMED_UP} more</li>}
    </ul>
  )
}

function Changes({ changes }: { changes: AuditChange[] }): ReactElement {
  const hasOld = changes.some(({ was }) => was !== null)
  const line = clx("grid gap-x-4 py-1.5", hasOld ? "grid-cols-3" : "grid-cols-2")
  return (
    <div role="table" aria-label="Changes" className="divide-y whitespace-pre-line">
      <div role="row" className={`${line} font-medium`}>
        {(hasOld ? ["Field", "Old value", "New value"] : ["Field", "Value"]).map((heading) => (
          <span key={heading} role="columnheader">
            {heading}
          </span>
        ))}
      </div>
      {changes.map(({ field, was, is }, at) => (
        <div key={at} role="row" className={line}>
          <span role="rowheader">{field}</span>
          {hasOld && <span role="cell">{was || "–"}</span>}
          <span role="cell" className="text-ui-fg-base">
            {is || "–"}
          </span>
        </div>
      ))}
    </div>
  )
}

export function EntryDetail(entry: AuditRow): ReactElement {
  const { changes, subjects, recordId, userAgent } = entry
  return (
    <div className="bg-ui-bg-subtle space-y-3 px-6 py-4 [overflow-wrap:anywhere]">
      {subjects.length > 1 && <Subjects entry={entry} />}
      {changes.length > 0 && <Changes changes={changes} />}
      <p>
        {recordId && (
          <>
            Record: {recordId}{" "}
            <Link
              to={historyOf(subjects[0]?.id ?? recordId)}
              className="text-ui-fg-interactive whitespace-nowrap hover:underline"
            >
              Show its history
            </Link>
            <br />
          </>
        )}
        Browser: {userAgent || "not given"}
      </p>
    </div>
  )
}
