import { Alert } from "@medusajs/ui"
import type { ReactElement } from "react"
import { Link } from "react-router-dom"
import {
  MAIL_CONTENT_DAYS,
  MAIL_RETRY_DAYS,
  type MailRow,
  type MailTransportView,
} from "#contracts/mail/message"
import { Page } from "../../components/page"
import { type Column, PagedTable } from "../../components/paged-table"
import { QueryState } from "../../components/query-state"
import { formatTime } from "../../lib/format"
import { useReply } from "../../lib/use-reply"
import { MailStatus } from "../../features/mail/mail-status"

function Summary({ id, subject, to, lastError }: MailRow): ReactElement {
  return (
    <div className="flex flex-col items-start">
      <Link to={`/mail/${id}`} className="text-ui-fg-interactive font-medium hover:underline">
        {subject}
      </Link>
      <span>{to}</span>
      {lastError && <span className="text-ui-fg-error line-clamp-2">{lastError}</span>}
    </div>
  )
}

const COLUMNS: Column<MailRow>[] = [
  { heading: "Message", cell: (mail) => <Summary {...mail} /> },
  { heading: "Status", cell: (mail) => <MailStatus {...mail} /> },
  { heading: "Created", cell: ({ queuedAt }) => formatTime(queuedAt), secondary: true },
]

function Transport({ smtpHost, from }: MailTransportView): ReactElement {
  return (
    <div className="px-6 py-4 [overflow-wrap:anywhere]">
      {smtpHost ? (
        <Alert variant="info">
          E-mails are sent over SMTP, through {smtpHost}, from {from}. One that cannot be sent is
          tried again for {MAIL_RETRY_DAYS} days, unless its address is refused.
        </Alert>
      ) : (
        <Alert variant="warning">
          E-mails are only kept here: shoppers do not receive them. To send new ones, set SMTP_URL
          and start the shop again.
        </Alert>
      )}
    </div>
  )
}

export default function MailPage(): ReactElement {
  const transport = useReply("GET /admin/mail/transport", {})
  return (
    <Page
      title="E-mails"
      description={`Everything that the shop has written to shoppers. Each message can be read for ${MAIL_CONTENT_DAYS} days.`}
    >
      <QueryState query={transport}>{(view) => <Transport {...view} />}</QueryState>
      <PagedTable
        route="GET /admin/mail"
        label="E-mails"
        searchLabel="Search addresses and subjects"
        columns={COLUMNS}
        empty={{
          title: "No e-mails yet",
          message: "Order confirmations and the shop's other messages are listed here.",
        }}
      />
    </Page>
  )
}

export const handle = { breadcrumb: (): string => "E-mails" }
