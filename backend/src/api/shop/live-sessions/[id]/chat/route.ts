import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { chatMessageSchema, chatQuerySchema } from "#contracts/live/inputs"
import type { ChatUpdate } from "#contracts/live/session"
import { requireShopper } from "#features/accounts"
import { readChat, sendMessage } from "#features/live"
import { parseOrRefuse } from "#platform/refusal"
import { paramOf } from "#platform/requests"

export async function GET(req: MedusaRequest, res: MedusaResponse<ChatUpdate>): Promise<void> {
  const { after } = parseOrRefuse(chatQuerySchema, req.query)
  res.json(await readChat(req.scope, paramOf(req, "id"), after))
}

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const shopper = requireShopper(req)
  const { text } = parseOrRefuse(chatMessageSchema, req.body)
  res.json({ id: await sendMessage(req.scope, shopper, paramOf(req, "id"), text) })
}
