import { Button } from "@medusajs/ui"
import { Fragment, type ReactElement } from "react"
import { useParams } from "react-router-dom"
import type { MailView } from "#contracts/mail/message"
import { Page } from "../../../components/page"
import { QueryState } from "../../../components/query-state"
import { formatTime } from "../../../lib/format"
import { request } from "../../../lib/request"
import { useAction } from "../../../lib/use-action"
import { useReply } from "../../../lib/use-reply"
import { MailStatus } from "../../../features/mail/mail-status"
import { MailContent } from "../../../features/mail/mail-content"

const WHILE_WAITING_MS = 2000

function RetryButton({ id }: { id: string }): ReactElement {
  const { mutate, isPending } = useAction({
    run: () => request("POST /admin/mail/:id/retry", { id }),
    successMessage: "Trying again",
    refreshes: "GET /admin/mail/:id",
  })
  return (
    <Button size="small" variant="secondary" isLoading={isPending} onClick={() => mutate()}>
      Try again now
    </Button>
  )
}

function Particulars(mail: MailView): ReactElement {
  const particulars = Object.entries({
    To: mail.to,
    Status: <MailStatus {...mail} />,
    Created: formatTime(mail.queuedAt),
    Sent: mail.sentAt && formatTime(mail.sentAt),
    "Last error": mail.lastError,
    Attempts: mail.lastError && mail.attempts,
    "Next attempt": mail.lastError && mail.nextAttemptAt && formatTime(mail.nextAttemptAt),
  }).filter(([, value]) => value)
  return (
    <dl className="txt-small grid grid-cols-[6rem_1fr] gap-x-4 gap-y-2 px-6 py-4">
      {particulars.map(([term, value]) => (
        <Fragment key={term}>
          <dt className="text-ui-fg-subtle">{term}</dt>
          <dd className="[overflow-wrap:anywhere]">{value}</dd>
        </Fragment>
      ))}
    </dl>
  )
}

export default function MessagePage(): ReactElement {
  const { id = "" } = useParams()
  const query = useReply(
    "GET /admin/mail/:id",
    { id },
    {
      refetchInterval: ({ state }) => state.data?.status === "waiting" && WHILE_WAITING_MS,
    },
  )
  return (
    <Page
      title={query.data?.subject ?? "E-mail"}
      actions={query.data?.canRetry && <RetryButton id={id} />}
    >
      <QueryState query={query}>
        {(mail) => (
          <>
            <Particulars {...mail} />
            <MailContent {...mail} />
          </>
        )}
      </QueryState>
    </Page>
  )
}

export const handle = { breadcrumb: (): string => "Message" }
