import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { VideoListing } from "#contracts/videos/video"
import { searchParamsOf } from "#platform/requests"
import { LIVE_CATALOGUE } from "../../../features/catalogue/live-catalogue"
import { videoListing } from "../../../features/videos/rules/pages"

export function GET(req: MedusaRequest, res: MedusaResponse<VideoListing>): void {
  res.json(videoListing(req.scope.resolve(LIVE_CATALOGUE).library, searchParamsOf(req)))
}
