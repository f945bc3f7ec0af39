import { CalendarPlus } from "lucide-react"
import type { ReactNode } from "react"
import { type LiveSession, sessionPath } from "#contracts/live/session"

export function CalendarLink({ session }: { session: LiveSession }): ReactNode {
  return (
    <a
      href={`${sessionPath(session.id)}/event.ics`}
      className="button button-outline shrink-0 px-4"
    >
      <CalendarPlus size={18} />
      Add to calendar<span className="sr-only">: {session.title}</span>
    </a>
  )
}
