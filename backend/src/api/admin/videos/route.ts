import { saveVideo, searchVideos } from "#features/videos"
import { handle } from "#platform/handle"

export const GET = handle("GET /admin/videos", (req) => searchVideos(req.scope, req.input()))

export const POST = handle("POST /admin/videos", async (req) => ({
  id: await saveVideo(req.scope, null, req.input()),
}))
