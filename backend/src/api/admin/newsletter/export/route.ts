import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { unsubscribeLink } from "#features/newsletter"
import { SHOP_MODULE } from "#features/settings"
import { sendCsv } from "#platform/csv"

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const subscribers = await req.scope
    .resolve(SHOP_MODULE)
    .listNewsletterSubscribers({}, { order: { created_at: "ASC", id: "ASC" } })
  sendCsv(res, "newsletter", subscribers, {
    "E-mail address": ({ email }) => email,
    "Consent wording": ({ consent }) => consent,
    "Subscribed (UK time)": ({ created_at }) => created_at,
    "Confirmed (UK time)": ({ confirmed_at }) => confirmed_at,
    "Unsubscribe link": ({ email }) => unsubscribeLink(email),
  })
}
