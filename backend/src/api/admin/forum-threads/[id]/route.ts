import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { parseOrRefuse } from "../../../../lib/refusal"
import { paramOf } from "../../../../lib/requests"
import { setThreadFlags, threadFlagsSchema } from "../../../../workflows/moderation"

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  await setThreadFlags(req.scope, paramOf(req, "id"), parseOrRefuse(threadFlagsSchema, req.body))
  res.json({})
}
