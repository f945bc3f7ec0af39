import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { z } from "zod"
import { unsubscribeByToken } from "#features/community"
import { parseOrRefuse } from "#platform/refusal"

const linkSchema = z.object({ token: z.string().max(1000) })

/** The link's signature is the proof, so it needs no login and works while the forum is closed. */
export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  await unsubscribeByToken(req.scope, parseOrRefuse(linkSchema, req.body).token)
  res.json({})
}
