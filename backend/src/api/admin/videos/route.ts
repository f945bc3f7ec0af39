import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { Paged } from "#contracts/common/paging"
import { searchedPageQuerySchema } from "#contracts/common/paging"
import type { VideoRow } from "#contracts/videos/video-form"
import { videoFormSchema } from "#contracts/videos/video-form"
import { saveVideo, searchVideos } from "#features/videos"
import { parseOrRefuse } from "#platform/refusal"

export async function GET(req: MedusaRequest, res: MedusaResponse<Paged<VideoRow>>): Promise<void> {
  res.json(await searchVideos(req.scope, parseOrRefuse(searchedPageQuerySchema, req.query)))
}

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  res.json({ id: await saveVideo(req.scope, null, parseOrRefuse(videoFormSchema, req.body)) })
}
