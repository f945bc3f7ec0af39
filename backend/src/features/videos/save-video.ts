import type { MedusaContainer } from "@medusajs/framework/types"
import type { VideoForm } from "#contracts/videos/video-form"
import { readYouTubeId } from "#contracts/videos/youtube"
import { recordExists } from "#features/product-links"
import { withLock } from "#platform/locks"
import { notFound, wrongField } from "#platform/refusal"
import { sql } from "#platform/sql"
import { VIDEOS_MODULE } from "./module"

function toSeconds(duration: string): number | null {
  return duration.split(":").reduce((total, part) => total * 60 + Number(part), 0) || null
}

/** `id` is null for a new video. Gives the video's id. */
export function saveVideo(
  container: MedusaContainer,
  id: string | null,
  { url, duration, ...fields }: VideoForm & { metadata?: Record<string, unknown> },
): Promise<string> {
  const videos = container.resolve(VIDEOS_MODULE)
  const video = { ...fields, youtube_id: readYouTubeId(url) ?? "", seconds: toSeconds(duration) }
  return withLock(container, "videos", async () => {
    if (id !== null && !(await recordExists(container, "video", id)))
      throw notFound("Video not found")
    const [twin] = await videos.listVideos({ youtube_id: video.youtube_id })
    if (twin && twin.id !== id)
      throw wrongField("url", `This video is already in the library, as "${twin.title}"`)
    const saved = await (id ? videos.updateVideos({ id, ...video }) : videos.createVideos(video))
    if (video.featured)
      await sql(container, "update video set featured = false where featured and id <> :id", {
        id: saved.id,
      })
    return saved.id
  })
}

/** With their links to products. Gives how many there were. */
export async function deleteVideos(container: MedusaContainer, ids: string[]): Promise<number> {
  const deleted = await sql(
    container,
    `with links as (delete from product_link where kind = 'video' and target_id = any(:ids))
     delete from video where id = any(:ids) returning id`,
    { ids },
  )
  return deleted.length
}
