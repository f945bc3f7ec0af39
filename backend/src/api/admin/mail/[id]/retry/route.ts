import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { invalid } from "#platform/refusal"
import { paramOf } from "#platform/requests"
import { readMailView } from "../../../../../features/mail/read-outbox"
import { retryMail } from "../../../../../features/mail/retry-mail"

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const id = paramOf(req, "id")
  if (!(await retryMail(req.scope, id))) {
    const { status } = await readMailView(req.scope, id)
    throw invalid(
      status === "failed"
        ? "This e-mail is too old to send: its content has been cleared."
        : "Only an e-mail that is waiting or has failed can be tried again.",
    )
  }
  res.json({})
}
