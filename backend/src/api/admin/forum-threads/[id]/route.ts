import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { threadFlagsSchema } from "#contracts/community/inputs"
import { setThreadFlags } from "#features/community"
import { parseOrRefuse } from "#platform/refusal"
import { paramOf } from "#platform/requests"

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  await setThreadFlags(req.scope, paramOf(req, "id"), parseOrRefuse(threadFlagsSchema, req.body))
  res.json({})
}
