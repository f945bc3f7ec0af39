import { ExclamationCircle, InformationCircle, Spinner } from "@medusajs/icons"
import { Button, Text } from "@medusajs/ui"
import type { UseQueryResult } from "@tanstack/react-query"
import type { ReactElement, ReactNode } from "react"

export interface NoticeText {
  title: string
  message?: string
}

interface NoticeProps extends NoticeText {
  icon: ReactElement
  role: "status" | "alert"
  children?: ReactNode
}

function Notice({ icon, role, title, message, children }: NoticeProps): ReactElement {
  return (
    <div
      role={role}
      className="flex min-h-48 flex-col items-center justify-center gap-y-3 px-6 py-8 text-center"
    >
      <span aria-hidden className="text-ui-fg-subtle">
        {icon}
      </span>
      <div className="max-w-md">
        <Text size="small" weight="plus">
          {title}
        </Text>
        {message && (
          <Text size="small" className="text-ui-fg-subtle">
            {message}
          </Text>
        )}
      </div>
      {children}
    </div>
  )
}

export function EmptyState(text: NoticeText): ReactElement {
  return <Notice role="status" icon={<InformationCircle />} {...text} />
}

interface QueryStateProps<Data> {
  query: UseQueryResult<Data>
  failureTitle?: string
  loading?: string
  children: (data: Data) => ReactElement
}

/** Data wins over an error, so a refetch that fails never takes away a form in use. */
export function QueryState<Data>({
  query,
  failureTitle = "This could not be loaded",
  loading = "Loading…",
  children,
}: QueryStateProps<Data>): ReactElement {
  if (query.data !== undefined) return children(query.data)
  if (!query.error) {
    const title = query.isPaused ? "Waiting for a connection…" : loading
    return <Notice role="status" icon={<Spinner className="animate-spin" />} title={title} />
  }
  return (
    <Notice
      role="alert"
      icon={<ExclamationCircle />}
      title={failureTitle}
      message={query.error.message}
    >
      <Button size="small" variant="secondary" onClick={() => void query.refetch()}>
        Try again
      </Button>
    </Notice>
  )
}
