import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { Paged } from "#contracts/common/paging"
import { searchedPageQuerySchema } from "#contracts/common/paging"
import { sessionFormSchema } from "#contracts/live/inputs"
import type { LiveSession } from "#contracts/live/session"
import { saveSession, searchSessions } from "#features/live"
import { parseOrRefuse } from "#platform/refusal"

export async function GET(
  req: MedusaRequest,
  res: MedusaResponse<Paged<LiveSession>>,
): Promise<void> {
  res.json(await searchSessions(req.scope, parseOrRefuse(searchedPageQuerySchema, req.query)))
}

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  res.json({ id: await saveSession(req.scope, null, parseOrRefuse(sessionFormSchema, req.body)) })
}
