import type { MedusaContainer } from "@medusajs/framework/types"
import { Modules } from "@medusajs/framework/utils"
import { checkStripe, isReadDue, REFUND_LIST_LONGEST_MS } from "#features/checkout"
import { environment } from "#platform/environment"
import { reconcileRecentRefunds } from "./reconcile-refunds"

let readAt = 0

/** Refunds that only Stripe knows of. A shop that is selling looks often, and an idle one seldom. */
export async function findRefunds(container: MedusaContainer): Promise<void> {
  const { PAYMENT_MODE, STRIPE_STAND_IN_PORT } = environment()
  if (PAYMENT_MODE !== "stripe" && !STRIPE_STAND_IN_PORT) return
  const [latest] = await container
    .resolve(Modules.PAYMENT)
    .listPayments({}, { select: ["created_at"], order: { id: "DESC" }, take: 1 })
  const now = Date.now()
  const quietMs = now - new Date(latest?.created_at ?? 0).getTime()
  if (!isReadDue({ quietMs, unreadMs: now - readAt, longestMs: REFUND_LIST_LONGEST_MS })) return
  readAt = now
  await reconcileRecentRefunds(container).catch(async (error: unknown) => {
    await checkStripe(container)
    throw error
  })
}
