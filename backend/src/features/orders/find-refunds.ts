import type { MedusaContainer } from "@medusajs/framework/types"
import { environment } from "#platform/environment"
import { sql } from "#platform/sql"
import { isReadDue, REFUND_LIST_LONGEST_MS } from "../checkout/rules/stripe-reads"
import { checkStripe } from "../checkout/stripe-fault"
import { reconcileRecentRefunds } from "./reconcile-refunds"

let readAt = 0

/** Refunds that only Stripe knows of. A shop that is selling looks often, and an idle one seldom. */
export async function findRefunds(container: MedusaContainer): Promise<void> {
  const { PAYMENT_MODE, STRIPE_STAND_IN_PORT } = environment()
  if (PAYMENT_MODE !== "stripe" && !STRIPE_STAND_IN_PORT) return
  const [latest] = await sql<{ at: Date }>(
    container,
    "select created_at as at from payment order by id desc limit 1",
  )
  const now = Date.now()
  const quietMs = now - (latest?.at.getTime() ?? 0)
  if (!isReadDue({ quietMs, unreadMs: now - readAt, longestMs: REFUND_LIST_LONGEST_MS })) return
  readAt = now
  await reconcileRecentRefunds(container).catch(async (error: unknown) => {
    await checkStripe(container)
    throw error
  })
}
