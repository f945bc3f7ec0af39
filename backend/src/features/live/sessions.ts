import type { MedusaContainer } from "@medusajs/framework/types"
import type { SessionForm } from "#contracts/live/inputs"
import type { LiveSession } from "#contracts/live/session"
import { videoFormSchema } from "#contracts/videos/video-form"
import { readYouTubeId } from "#contracts/videos/youtube"
import { listRecipeCards } from "#features/recipes"
import { saveVideo } from "#features/videos"
import { keepGoing } from "#platform/keep-going"
import { withLock } from "#platform/locks"
import { invalid, wrongField } from "#platform/refusal"
import { londonMoment } from "#platform/rules/london-moment"
import { sql } from "#platform/sql"
import { LIVE_MODULE } from "./module"
import { findSession, listUnarchivedSessions } from "./read-sessions"

const LOCK = "live-sessions"
const MINUTE_MS = 60_000

/** `id` is null for a new session. Gives the session's id. */
export async function saveSession(
  container: MedusaContainer,
  id: string | null,
  { url, day, time, minutes, ...fields }: SessionForm,
): Promise<string> {
  const start = londonMoment(day, time)
  if (!start) throw wrongField("time", "The clocks go forward that night, and skip this time")
  const end = new Date(start.getTime() + minutes * MINUTE_MS)
  if (end <= new Date()) throw wrongField("day", "The session would already be over")
  if (
    fields.recipe &&
    !(await listRecipeCards(container)).some(({ slug }) => slug === fields.recipe)
  )
    throw wrongField("recipe", "That recipe is not published")
  const session = {
    ...fields,
    youtube_id: readYouTubeId(url) ?? "",
    starts_at: start,
    ends_at: end,
  }
  const live = container.resolve(LIVE_MODULE)
  return withLock(container, LOCK, async () => {
    if (id === null) return (await live.createLiveSessions(session)).id
    if ((await findSession(container, id)).state === "ended")
      throw invalid("This session has ended. Edit its video instead.")
    return (await live.updateLiveSessions({ id, ...session })).id
  })
}

/** The video comes first, so that work cut short is finished without making a second. */
async function archive(
  container: MedusaContainer,
  { id, title, description, host, youtubeId, videoId }: LiveSession,
): Promise<void> {
  if (!videoId)
    await saveVideo(
      container,
      null,
      videoFormSchema.parse({ title, description, chef: host, url: youtubeId }),
    )
  await container.resolve(LIVE_MODULE).updateLiveSessions({ id, archived: true })
}

export function archiveEndedSessions(container: MedusaContainer): Promise<void> {
  return withLock(container, LOCK, async () => {
    for (const session of await listUnarchivedSessions(container))
      await keepGoing(container, `make a video of ${session.id}`, archive(container, session))
  })
}

export async function endSession(container: MedusaContainer, id: string): Promise<void> {
  if ((await findSession(container, id)).state === "upcoming")
    throw invalid("This session has not started. Delete it to call it off.")
  await sql(container, "update live_session set ends_at = least(ends_at, now()) where id = :id", {
    id,
  })
  await archiveEndedSessions(container)
}

/** With its chat. Its video stays. */
export function deleteSession(container: MedusaContainer, id: string): Promise<void> {
  return withLock(container, LOCK, async () => {
    await findSession(container, id)
    await container.resolve(LIVE_MODULE).deleteLiveSessions(id)
  })
}
