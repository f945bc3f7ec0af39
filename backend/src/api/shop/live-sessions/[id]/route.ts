import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { SessionPage } from "../../../../contracts/live"
import { paramOf, shopperOf } from "../../../../lib/requests"
import { findMember, standingOf } from "../../../../queries/community/members"
import { readChat } from "../../../../queries/live-chat"
import { findSession } from "../../../../queries/live-sessions"

export async function GET(req: MedusaRequest, res: MedusaResponse<SessionPage>): Promise<void> {
  const session = await findSession(req.scope, paramOf(req, "id"))
  const shopper = shopperOf(req)
  const standing = standingOf(shopper, await findMember(req.scope, shopper))
  res.json({ session, standing, chat: await readChat(req.scope, session.id) })
}
