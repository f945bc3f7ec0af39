import type { MedusaContainer } from "@medusajs/framework/types"
import { signed } from "#platform/signing"
import { sql } from "#platform/sql"

const LONG_AGO = "now() - interval '6 hours'"

/**
 * A viewer counts once in six hours for each video. Only a signature of the two is kept. It is one
 * statement, so that plays at the same moment are neither lost nor counted twice.
 */
export async function countPlay(
  container: MedusaContainer,
  videoId: string,
  viewer: string,
): Promise<void> {
  await sql(
    container,
    `with play as (
       insert into recent_play (key) values (:key)
       on conflict (key) do update set played_at = now() where recent_play.played_at < ${LONG_AGO}
       returning key)
     insert into video_views (video_id, views) select id, 1 from video, play where id = :videoId
     on conflict (video_id) do update set views = video_views.views + 1`,
    { videoId, key: signed(`play:${videoId}:${viewer}`) },
  )
}

export async function forgetOldPlays(container: MedusaContainer): Promise<void> {
  await sql(container, `delete from recent_play where played_at < ${LONG_AGO}`)
}
