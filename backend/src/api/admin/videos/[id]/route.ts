import { deleteVideos, readVideoRow, saveVideo } from "#features/videos"
import { handle } from "#platform/handle"
import { notFound } from "#platform/refusal"

export const GET = handle("GET /admin/videos/:id", async (req) => {
  const video = await readVideoRow(req.scope, req.params.id)
  if (!video) throw notFound("Video not found")
  return video
})

export const POST = handle("POST /admin/videos/:id", async (req) => {
  const form = req.input()
  return { id: await saveVideo(req.scope, req.params.id, form) }
})

export const DELETE = handle("DELETE /admin/videos/:id", async (req) => {
  const { id } = req.params
  if ((await deleteVideos(req.scope, [id])) === 0) throw notFound("Video not found")
  return { id }
})
