import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { VideoPage } from "../../../../contracts/videos"
import { videoPage } from "../../../../domain/library/pages"
import { notFound } from "../../../../lib/refusal"
import { paramOf } from "../../../../lib/requests"
import { LIVE_CATALOGUE } from "../../../../search/live-catalogue"

export function GET(req: MedusaRequest, res: MedusaResponse<VideoPage>): void {
  const { library, index } = req.scope.resolve(LIVE_CATALOGUE)
  const video = library.video(paramOf(req, "id"))
  if (!video) throw notFound("Video not found")
  res.json(videoPage(library, index, video))
}
