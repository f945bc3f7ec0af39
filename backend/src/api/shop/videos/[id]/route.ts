import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { VideoPage } from "#contracts/videos/video"
import { productIndex } from "#features/catalogue"
import { videoLibrary, videoPage } from "#features/videos"
import { notFound } from "#platform/refusal"
import { paramOf } from "#platform/requests"

export function GET(req: MedusaRequest, res: MedusaResponse<VideoPage>): void {
  const library = videoLibrary()
  const video = library.video(paramOf(req, "id"))
  if (!video) throw notFound("Video not found")
  res.json(videoPage(library, productIndex, video))
}
