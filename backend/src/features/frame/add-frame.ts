import type { MedusaRequestHandler } from "@medusajs/framework/http"
import { FRAME_HEADER, type Framed } from "#contracts/settings/frame"
import { readFrame } from "./read-frame"

export const addFrameIfAsked: MedusaRequestHandler = async (req, res, next) => {
  if (req.get(FRAME_HEADER)) {
    const [frame, json] = [await readFrame(req), res.json.bind(res)]
    res.json = (framedReply: unknown): typeof res => json({ frame, framedReply } satisfies Framed)
  }
  next()
}
