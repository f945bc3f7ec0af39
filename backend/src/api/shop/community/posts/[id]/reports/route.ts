import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { reportSchema } from "#contracts/community/inputs"
import { fileReport, readPostPlace } from "#features/community"
import { parseOrRefuse } from "#platform/refusal"
import { paramOf } from "#platform/requests"

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const { id } = await readPostPlace(req.scope, paramOf(req, "id"), null)
  await fileReport(req.scope, { kind: "post", id, ...parseOrRefuse(reportSchema, req.body) })
  res.json({})
}
