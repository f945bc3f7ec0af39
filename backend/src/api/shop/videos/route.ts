import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { VideoListing } from "#contracts/videos/video"
import { videoLibrary, videoListing } from "#features/videos"
import { searchParamsOf } from "#platform/requests"

export function GET(req: MedusaRequest, res: MedusaResponse<VideoListing>): void {
  res.json(videoListing(videoLibrary(), searchParamsOf(req)))
}
