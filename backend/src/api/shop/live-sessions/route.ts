import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { LiveSession } from "#contracts/live/session"
import { listComingSessions } from "#features/live"

export async function GET(req: MedusaRequest, res: MedusaResponse<LiveSession[]>): Promise<void> {
  res.json(await listComingSessions(req.scope))
}
