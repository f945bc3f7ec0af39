import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { unsubscribe } from "#features/newsletter"
import { SHOP_MODULE } from "#features/settings"
import { paramOf } from "#platform/requests"

export async function DELETE(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const [subscriber] = await req.scope
    .resolve(SHOP_MODULE)
    .listNewsletterSubscribers({ id: paramOf(req, "id") })
  if (subscriber) await unsubscribe(req.scope, subscriber.email)
  res.json({})
}
