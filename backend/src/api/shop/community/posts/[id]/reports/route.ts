import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { parseOrRefuse } from "../../../../../../lib/refusal"
import { paramOf } from "../../../../../../lib/requests"
import { readPostPlace } from "../../../../../../queries/community/posts"
import { fileReport, reportSchema } from "../../../../../../workflows/community/file-report"

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const { id } = await readPostPlace(req.scope, paramOf(req, "id"), null)
  await fileReport(req.scope, { kind: "post", id, ...parseOrRefuse(reportSchema, req.body) })
  res.json({})
}
