import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { MailTransportView } from "#contracts/mail/message"
import { readSender } from "#features/mail"
import { environment } from "#platform/environment"

export async function GET(
  req: MedusaRequest,
  res: MedusaResponse<MailTransportView>,
): Promise<void> {
  const { SMTP_URL } = environment()
  const { from } = await readSender(req.scope)
  res.json({ smtpHost: SMTP_URL ? new URL(SMTP_URL).host : null, from: from.address })
}
