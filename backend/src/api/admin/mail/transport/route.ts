import { readSender } from "#features/mail"
import { environment } from "#platform/environment"
import { handle } from "#platform/handle"

export const GET = handle("GET /admin/mail/transport", async (req) => {
  const { SMTP_URL } = environment()
  const { from } = await readSender(req.scope)
  return { smtpHost: SMTP_URL ? new URL(SMTP_URL).host : null, from: from.address }
})
