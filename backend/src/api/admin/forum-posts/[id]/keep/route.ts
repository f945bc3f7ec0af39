import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { paramOf } from "../../../../../lib/requests"
import { resolveReports } from "../../../../../workflows/moderation"

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  await resolveReports(req.scope, "post", paramOf(req, "id"))
  res.json({})
}
