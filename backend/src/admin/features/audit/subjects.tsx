import { Fragment, type ReactElement } from "react"
import { Link } from "react-router-dom"
import type { AuditRow, AuditSubject } from "#contracts/audit/entry"
import { formatCount } from "../../lib/format"
import { useRole } from "../../lib/use-role"
import { mayOpen } from "../staff/screens"

export function historyOf(id: string): string {
  return `/audit?about=${encodeURIComponent(id)}`
}

/** What has been deleted, or has a page only for owners, leads to its history instead. */
function Subject({ id, name, nameNow, href, deleted }: AuditSubject): ReactElement {
  const role = useRole()
  return (
    <>
      <Link
        to={href && mayOpen(role, href) ? href : historyOf(id)}
        className="text-ui-fg-interactive hover:underline"
      >
        {name}
      </Link>
      {deleted && " (deleted)"}
      {nameNow && ` (now ${nameNow})`}
    </>
  )
}

interface SubjectsProps {
  entry: AuditRow
  most?: number
}

export function Subjects({ entry: { subjects, moreSubjects }, most }: SubjectsProps): ReactElement {
  const shown = subjects.slice(0, most)
  const more = subjects.length - shown.length + moreSubjects
  return (
    <div className="text-ui-fg-subtle [overflow-wrap:anywhere]">
      {shown.map((subject, at) => (
        <Fragment key={subject.id}>
          {at > 0 && " · "}
          <Subject {...subject} />
        </Fragment>
      ))}
      {more > 0 && ` and ${formatCount(more)} more`}
    </div>
  )
}
