import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { z } from "zod"
import { countPlay, videoLibrary } from "#features/videos"
import { parseOrRefuse } from "#platform/refusal"
import { paramOf } from "#platform/requests"

const playSchema = z.object({ viewer: z.string().max(100) })

/** A video from outside the library can be played too, and has no count. */
export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const { viewer } = parseOrRefuse(playSchema, req.body)
  const video = videoLibrary().video(paramOf(req, "id"))
  if (video) await countPlay(req.scope, video.id, viewer)
  res.json({})
}
