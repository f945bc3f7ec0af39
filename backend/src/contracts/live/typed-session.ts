import { londonClock } from "../common/dates"
import { watchUrl } from "../videos/video"
import type { SessionForm } from "./inputs"
import type { LiveSession } from "./session"

export type TypedSession = Record<keyof SessionForm, string>

/** As its form shows it. */
export function typedSession(session: LiveSession): TypedSession {
  const { title, host, description, recipe, youtubeId, startsAt, endsAt } = session
  return {
    ...{ title, host, description, recipe, url: watchUrl(youtubeId) },
    ...londonClock(new Date(startsAt)),
    minutes: String((Date.parse(endsAt) - Date.parse(startsAt)) / 60_000),
  }
}
