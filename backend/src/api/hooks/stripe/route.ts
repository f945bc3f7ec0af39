import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { settlePage } from "#features/checkout"
import { hearFromStripe } from "#features/orders"
import { readWebhook } from "#medusa/providers/stripe/client"
import { invalid } from "#platform/refusal"

/** Answers 200 only once the work is stored, so that Stripe sends again whatever a crash cut short. */
export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const event = readWebhook(
    (req.rawBody as Buffer | undefined) ?? "",
    req.get("stripe-signature") ?? "",
  )
  if (!event) throw invalid("The webhook's signature is wrong or too old")

  let interrupted = false
  if (event.type === "checkout.session.completed" || event.type === "checkout.session.expired") {
    interrupted = (await settlePage(req.scope, event.data.object.id))?.interrupted ?? false
  }
  await hearFromStripe(req.scope, event)
  res.status(interrupted ? 503 : 200).json({ received: !interrupted })
}
