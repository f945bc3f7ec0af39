import { type ReactNode, useEffect } from "react"
import { type ChatUpdate, sessionPath } from "#contracts/live/session"
import { usePolledJson } from "~/lib/use-json"
import { Alert } from "~/ui/alert"

const LIVE_MS = 1000
const QUIET_MS = 5000

interface ChatPollerProps {
  sessionId: string
  chat: ChatUpdate
  onUpdate: (update: ChatUpdate) => void
}

export function ChatPoller({ sessionId, chat, onUpdate }: ChatPollerProps): ReactNode {
  const { data, isRefetchError, errorUpdateCount } = usePolledJson<ChatUpdate>(
    `${sessionPath(sessionId)}/chat?after=${chat.cursor}`,
    chat.state === "live" ? LIVE_MS : QUIET_MS,
  )
  useEffect(() => {
    if (data) onUpdate(data)
  }, [data, onUpdate])
  const isCutOff = data ? isRefetchError : errorUpdateCount > 0
  return (
    <div role="status">
      {isCutOff && (
        <Alert kind="warning" className="mt-3">
          Reconnecting…
        </Alert>
      )}
    </div>
  )
}
