import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { paramOf } from "#platform/requests"
import { resolveReports } from "../../../../../features/community/moderate"

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  await resolveReports(req.scope, "chat", paramOf(req, "id"))
  res.json({})
}
