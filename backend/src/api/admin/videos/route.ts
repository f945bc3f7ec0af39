import { addVideo, searchVideos } from "#features/videos"
import { handle } from "#platform/handle"
import { askerOf } from "#platform/requests"

export const GET = handle("GET /admin/videos", (req) => searchVideos(req.scope, req.input()))

export const POST = handle("POST /admin/videos", async (req) => ({
  id: await addVideo(req.scope, req.body, askerOf(req)),
}))
