import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { resolveReports } from "#features/community"
import { paramOf } from "#platform/requests"

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  await resolveReports(req.scope, "chat", paramOf(req, "id"))
  res.json({})
}
