import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { VideoRow } from "#contracts/videos/video-form"
import { videoFormSchema } from "#contracts/videos/video-form"
import { deleteVideos, readVideoRow, saveVideo } from "#features/videos"
import { notFound, parseOrRefuse } from "#platform/refusal"
import { paramOf } from "#platform/requests"

export async function GET(req: MedusaRequest, res: MedusaResponse<VideoRow>): Promise<void> {
  const video = await readVideoRow(req.scope, paramOf(req, "id"))
  if (!video) throw notFound("Video not found")
  res.json(video)
}

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const form = parseOrRefuse(videoFormSchema, req.body)
  res.json({ id: await saveVideo(req.scope, paramOf(req, "id"), form) })
}

export async function DELETE(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const id = paramOf(req, "id")
  if ((await deleteVideos(req.scope, [id])) === 0) throw notFound("Video not found")
  res.json({ id })
}
