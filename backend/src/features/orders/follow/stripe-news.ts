import type { MedusaContainer } from "@medusajs/framework/types"
import type Stripe from "stripe"
import { checkStripe, isReadDue, NEWS_LONGEST_MS } from "#features/checkout"
import { readSetting, writeSetting } from "#features/settings"
import { intentInNews, intentsInNewsSince } from "#medusa/providers/stripe/news"
import { environment } from "#platform/environment"
import { sql } from "#platform/sql"
import { readOrder, saveOrder } from "../ledger"
import { withOrderLock } from "../order-lock"
import { followOrderById } from "./follow-order"

/** Stripe's clock is not ours, and an event can be listed a moment after its time. */
const OVERLAP_SECONDS = 30

let readAt = 0
/** Those of the last reading, which the overlap brings again. */
let heard = new Set<string>()

/** Notes that Stripe must be asked about an order. Gives its id, unless the payment is not one of ours. */
async function markUnread(
  container: MedusaContainer,
  intentId: string,
): Promise<string | undefined> {
  const [found] = await sql<{ id: string }>(
    container,
    "select order_id as id from order_record where intent_id = :intentId",
    { intentId },
  )
  if (!found) return undefined
  await withOrderLock(container, found.id, async (container) => {
    const order = await readOrder(container, found.id)
    order.progress.unread = true
    await saveOrder(container, order)
  })
  return found.id
}

/** An event only says where to look, since events come late, twice and out of order. */
export async function hearFromStripe(
  container: MedusaContainer,
  event: Stripe.Event,
): Promise<void> {
  const intentId = intentInNews(event)
  const linked = event.type === "checkout.session.completed" && event.data.object.metadata?.order_id
  const [paying] = linked
    ? await sql<{ id: string }>(
        container,
        "select order_id as id from order_record where order_id = :linked",
        { linked },
      )
    : []
  const orderId = intentId ? await markUnread(container, intentId) : paying?.id
  if (orderId) await followOrderById(container, orderId)
}

/** For webhooks that never came. A shop that is selling looks often, and an idle one seldom. */
export async function readStripeNews(container: MedusaContainer): Promise<void> {
  const { PAYMENT_MODE, STRIPE_STAND_IN_PORT } = environment()
  if (PAYMENT_MODE !== "stripe" && !STRIPE_STAND_IN_PORT) return
  const [latest] = await sql<{ at: Date | null }>(
    container,
    "select max(created_at) as at from order_entry",
  )
  const now = Date.now()
  const quietMs = now - (latest?.at?.getTime() ?? 0)
  if (!isReadDue({ quietMs, unreadMs: now - readAt, longestMs: NEWS_LONGEST_MS })) return
  readAt = now

  const since = (await readSetting(container, "stripeReadTo")) ?? OVERLAP_SECONDS
  const news = await intentsInNewsSince(since - OVERLAP_SECONDS).catch(async (error: unknown) => {
    await checkStripe(container)
    throw error
  })
  const intents = new Set(
    [...news].flatMap(([eventId, intentId]) => (heard.has(eventId) ? [] : intentId)),
  )
  for (const intentId of intents) await markUnread(container, intentId)
  await writeSetting(container, "stripeReadTo", Math.floor(now / 1000))
  heard = new Set(news.keys())
}
