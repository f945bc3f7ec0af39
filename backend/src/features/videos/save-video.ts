import type { MedusaContainer } from "@medusajs/framework/types"
import { type VideoForm, videoFormSchema } from "#contracts/videos/video-form"
import { readYouTubeId } from "#contracts/videos/youtube"
import { withLock } from "#platform/locks"
import { mergeEdit } from "#platform/merge-edit"
import { addOnce } from "#platform/once"
import { notFound, parseOrRefuse, wrongField } from "#platform/refusal"
import type { Asker } from "#platform/requests"
import { sql } from "#platform/sql"
import { VIDEOS_MODULE } from "./module"
import { readVideoRow } from "./read-videos"

const LOCK = "videos"
const LABELS = { url: "YouTube URL", picture: "Thumbnail" }

function toSeconds(duration: string): number | null {
  return duration.split(":").reduce((total, part) => total * 60 + Number(part), 0) || null
}

type NewVideo = VideoForm & { id?: string; metadata?: Record<string, unknown> }

async function writeVideo(
  container: MedusaContainer,
  action: "create" | "update",
  { url, duration, ...fields }: NewVideo,
): Promise<string> {
  const videos = container.resolve(VIDEOS_MODULE)
  const video = { ...fields, youtube_id: readYouTubeId(url) ?? "", seconds: toSeconds(duration) }
  const [twin] = await videos.listVideos({ youtube_id: video.youtube_id })
  if (twin && twin.id !== video.id)
    throw wrongField("url", `This video is already in the library, as "${twin.title}"`)
  const { id } = await (action === "create"
    ? videos.createVideos(video)
    : videos.updateVideos(video))
  if (video.featured)
    await sql(container, "update video set featured = false where featured and id <> :id", { id })
  return id
}

/** Gives the video's id. */
export function createVideo(container: MedusaContainer, video: NewVideo): Promise<string> {
  return withLock(container, LOCK, () => writeVideo(container, "create", video))
}

export function addVideo(container: MedusaContainer, body: unknown, asker: Asker): Promise<string> {
  const form = parseOrRefuse(videoFormSchema, body)
  return addOnce(container, asker, body, {
    prefix: "vid",
    add: (id) => createVideo(container, { ...form, id }),
    find: async (id) => (await readVideoRow(container, id))?.id,
    edit: (id, edit) => editVideo(container, id, edit),
  })
}

export function editVideo(container: MedusaContainer, id: string, body: unknown): Promise<string> {
  return withLock(container, LOCK, async () => {
    const stored = await readVideoRow(container, id)
    if (!stored) throw notFound("Video not found")
    const form = mergeEdit(videoFormSchema, body, stored, { labels: LABELS })
    return writeVideo(container, "update", { ...form, id })
  })
}

/** With their links to products. */
export async function deleteVideos(container: MedusaContainer, ids: string[]): Promise<void> {
  await sql(
    container,
    `with links as (delete from product_link where kind = 'video' and target_id = any(:ids))
     delete from video where id = any(:ids)`,
    { ids },
  )
}
