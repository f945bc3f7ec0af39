import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { SessionPage } from "#contracts/live/session"
import { shopperOf } from "#features/accounts"
import { findMember, standingOf } from "#features/community"
import { findSession, readChat } from "#features/live"
import { paramOf } from "#platform/requests"

export async function GET(req: MedusaRequest, res: MedusaResponse<SessionPage>): Promise<void> {
  const session = await findSession(req.scope, paramOf(req, "id"))
  const shopper = shopperOf(req)
  const standing = standingOf(shopper, await findMember(req.scope, shopper))
  res.json({ session, standing, chat: await readChat(req.scope, session.id) })
}
