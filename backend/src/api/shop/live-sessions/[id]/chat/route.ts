import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { ChatUpdate } from "../../../../../contracts/live"
import { chatMessageSchema, chatQuerySchema } from "../../../../../contracts/live-forms"
import { parseOrRefuse } from "../../../../../lib/refusal"
import { paramOf, requireShopper } from "../../../../../lib/requests"
import { readChat } from "../../../../../queries/live-chat"
import { sendMessage } from "../../../../../workflows/live/chat"

export async function GET(req: MedusaRequest, res: MedusaResponse<ChatUpdate>): Promise<void> {
  const { after } = parseOrRefuse(chatQuerySchema, req.query)
  res.json(await readChat(req.scope, paramOf(req, "id"), after))
}

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const shopper = requireShopper(req)
  const { text } = parseOrRefuse(chatMessageSchema, req.body)
  res.json({ id: await sendMessage(req.scope, shopper, paramOf(req, "id"), text) })
}
