import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { Paged } from "../../../contracts/admin-lists"
import { searchedPageQuerySchema } from "../../../contracts/admin-lists"
import type { LiveSession } from "../../../contracts/live"
import { sessionFormSchema } from "../../../contracts/live-forms"
import { parseOrRefuse } from "../../../lib/refusal"
import { searchSessions } from "../../../queries/live-sessions"
import { saveSession } from "../../../workflows/live/sessions"

export async function GET(
  req: MedusaRequest,
  res: MedusaResponse<Paged<LiveSession>>,
): Promise<void> {
  res.json(await searchSessions(req.scope, parseOrRefuse(searchedPageQuerySchema, req.query)))
}

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  res.json({ id: await saveSession(req.scope, null, parseOrRefuse(sessionFormSchema, req.body)) })
}
