import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { Paged } from "../../../contracts/admin-lists"
import { searchedPageQuerySchema } from "../../../contracts/admin-lists"
import type { VideoRow } from "../../../contracts/video-form"
import { videoFormSchema } from "../../../contracts/video-form"
import { parseOrRefuse } from "../../../lib/refusal"
import { searchVideos } from "../../../queries/videos"
import { saveVideo } from "../../../workflows/videos/save-video"

export async function GET(req: MedusaRequest, res: MedusaResponse<Paged<VideoRow>>): Promise<void> {
  res.json(await searchVideos(req.scope, parseOrRefuse(searchedPageQuerySchema, req.query)))
}

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  res.json({ id: await saveVideo(req.scope, null, parseOrRefuse(videoFormSchema, req.body)) })
}
