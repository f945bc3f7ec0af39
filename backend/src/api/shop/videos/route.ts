import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { VideoListing } from "#contracts/videos/video"
import { searchParamsOf } from "#platform/requests"
import { videoLibrary } from "../../../features/videos/library"
import { videoListing } from "../../../features/videos/rules/pages"

export function GET(req: MedusaRequest, res: MedusaResponse<VideoListing>): void {
  res.json(videoListing(videoLibrary(), searchParamsOf(req)))
}
