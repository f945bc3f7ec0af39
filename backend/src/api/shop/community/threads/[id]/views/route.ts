import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { z } from "zod"
import { parseOrRefuse } from "../../../../../../lib/refusal"
import { paramOf } from "../../../../../../lib/requests"
import { requireOpenForum } from "../../../../../../queries/community/members"
import { countView } from "../../../../../../workflows/community/reactions"

const viewSchema = z.object({ viewer: z.string().max(100) })

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  await requireOpenForum(req.scope)
  await countView(req.scope, paramOf(req, "id"), parseOrRefuse(viewSchema, req.body).viewer)
  res.json({})
}
