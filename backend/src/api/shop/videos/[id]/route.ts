import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { VideoPage } from "#contracts/videos/video"
import { notFound } from "#platform/refusal"
import { paramOf } from "#platform/requests"
import { LIVE_CATALOGUE } from "../../../../features/catalogue/live-catalogue"
import { videoPage } from "../../../../features/videos/rules/pages"

export function GET(req: MedusaRequest, res: MedusaResponse<VideoPage>): void {
  const { library, index } = req.scope.resolve(LIVE_CATALOGUE)
  const video = library.video(paramOf(req, "id"))
  if (!video) throw notFound("Video not found")
  res.json(videoPage(library, index, video))
}
