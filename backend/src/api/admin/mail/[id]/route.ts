import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { MailView } from "#contracts/mail/message"
import { readMailView } from "#features/mail"
import { paramOf } from "#platform/requests"

export async function GET(req: MedusaRequest, res: MedusaResponse<MailView>): Promise<void> {
  res.json(await readMailView(req.scope, paramOf(req, "id")))
}
