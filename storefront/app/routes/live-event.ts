import ical from "ical-generator"
import { sessionPath } from "#contracts/live/session"
import { loadSession } from "~/features/live/live.server"
import { visitOf } from "~/lib/visit.server"
import type { Route } from "./+types/live-event"

export async function loader({ params, context }: Route.LoaderArgs): Promise<Response> {
  const { session } = await loadSession(visitOf(context), params.id)
  const { href, hostname } = new URL(sessionPath(session.id), context.site.publicUrl)
  const event = {
    id: `${session.id}@${hostname}`,
    start: new Date(session.startsAt),
    end: new Date(session.endsAt),
    summary: session.title,
    description: [`Live cooking with ${session.host}`, session.description, href]
      .filter(Boolean)
      .join("\n\n"),
    url: href,
  }
  const calendar = ical({ prodId: { company: hostname, product: "Live cooking" }, events: [event] })
  return new Response(`${calendar.toString()}\r\n`, {
    headers: {
      "content-type": "text/calendar; charset=utf-8",
      "content-disposition": 'attachment; filename="live-cooking.ics"',
    },
  })
}
