import type { ReactNode } from "react"
import { useNavigation } from "react-router"
import { useOutOfDate } from "~/lib/failed-loads"
import { useNoticeableWait } from "~/lib/use-settled"
import { useStayWhileOffline } from "~/lib/use-stay-while-offline"

/** Says when the next page is slow to come, or when this one could not be brought up to date. */
export function LoadingNotice(): ReactNode {
  const waiting = useNoticeableWait(useNavigation().state === "loading")
  const outOfDate = useOutOfDate()
  useStayWhileOffline()
  return (
    <div
      role="status"
      className="pointer-events-none fixed inset-x-0 top-24 z-50 text-center print:hidden"
    >
      {(waiting || outOfDate) && (
        <span className="badge mx-2 bg-ink px-4 py-2 text-sm whitespace-normal text-paper shadow-lift">
          {waiting ? "Loading..." : "Reconnecting… This page may be out of date."}
        </span>
      )}
    </div>
  )
}
