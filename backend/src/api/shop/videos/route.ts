import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { VideoListing } from "../../../contracts/videos"
import { videoListing } from "../../../domain/library/pages"
import { searchParamsOf } from "../../../lib/requests"
import { LIVE_CATALOGUE } from "../../../search/live-catalogue"

export function GET(req: MedusaRequest, res: MedusaResponse<VideoListing>): void {
  res.json(videoListing(req.scope.resolve(LIVE_CATALOGUE).library, searchParamsOf(req)))
}
