import { deleteVideos, editVideo, readVideoRow } from "#features/videos"
import { handle } from "#platform/handle"
import { notFound } from "#platform/refusal"

export const GET = handle("GET /admin/videos/:id", async (req) => {
  const video = await readVideoRow(req.scope, req.params.id)
  if (!video) throw notFound("Video not found")
  return video
})

export const POST = handle("POST /admin/videos/:id", async (req) => ({
  id: await editVideo(req.scope, req.params.id, req.body),
}))

export const DELETE = handle("DELETE /admin/videos/:id", async (req) => {
  const { id } = req.params
  await deleteVideos(req.scope, [id])
  return { id }
})
