import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { LiveSession } from "../../../contracts/live"
import { listComingSessions } from "../../../queries/live-sessions"

export async function GET(req: MedusaRequest, res: MedusaResponse<LiveSession[]>): Promise<void> {
  res.json(await listComingSessions(req.scope))
}
