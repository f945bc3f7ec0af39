import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { readMailView, retryMail } from "#features/mail"
import { invalid } from "#platform/refusal"
import { paramOf } from "#platform/requests"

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
