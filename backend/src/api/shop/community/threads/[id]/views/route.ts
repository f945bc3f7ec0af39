import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { z } from "zod"
import { countView, requireOpenForum } from "#features/community"
import { parseOrRefuse } from "#platform/refusal"
import { paramOf } from "#platform/requests"

const viewSchema = z.object({ viewer: z.string().max(100) })

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  await requireOpenForum(req.scope)
  await countView(req.scope, paramOf(req, "id"), parseOrRefuse(viewSchema, req.body).viewer)
  res.json({})
}
