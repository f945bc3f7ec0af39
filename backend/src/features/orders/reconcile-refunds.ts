import type { MedusaContainer } from "@medusajs/framework/types"
import { Modules } from "@medusajs/framework/utils"
import { refundPaymentWorkflow } from "@medusajs/medusa/core-flows"
import { readSetting, writeSetting } from "#features/settings"
import { paymentDataSchema } from "#medusa/providers/stripe/payment-data"
import {
  intentsRefundedSince,
  unrecordedRefunds,
  wasAskedForHere,
} from "#medusa/providers/stripe/refunds"
import { findOrderOfIntent, setRecordedRefunds } from "#medusa/tables/payments"
import { type PlacedOrder, readPlacedOrder } from "#medusa/tables/placed-order"
import { environment } from "#platform/environment"
import type { Holding } from "#platform/locks"
import { withOrderLock } from "./order-lock"
import { writeUpOrder } from "./write-up-order"

/**
 * Staff who were told that a refund had failed may try again, and that try takes the lost refund
 * as its own. Recording it sooner than this would turn their try into a second refund.
 */
function retrySeconds(): number {
  return 15 * environment().SWEEP_SECONDS
}

/** Forgets refunds that a crash left half recorded. Any that Stripe paid is then found again there. */
export async function clearHalfRefunds(
  container: Holding<"order-books">,
  orderId: string,
): Promise<PlacedOrder | null> {
  const order = await readPlacedOrder(container, orderId)
  const halves = order?.payment?.refunds.filter(({ whole }) => !whole).map(({ id }) => id) ?? []
  if (!order?.payment || halves.length === 0) return order
  const kept = paymentDataSchema
    .parse(order.payment.data)
    .refunds.filter(({ id }) => !halves.includes(id))
  await setRecordedRefunds(container, order.payment.id, kept)
  await container.resolve(Modules.PAYMENT).deleteRefunds(halves)
  return readPlacedOrder(container, orderId)
}

/** Puts on its order each refund that Stripe has paid from this payment and the order lacks. */
export async function reconcileRefunds(
  container: MedusaContainer,
  intentId: string,
): Promise<void> {
  const orderId = await findOrderOfIntent(container, intentId)
  if (!orderId) return
  await withOrderLock(container, orderId, async (container) => {
    const payment = (await clearHalfRefunds(container, orderId))?.payment
    if (!payment) return
    for (const refund of await unrecordedRefunds(
      intentId,
      paymentDataSchema.parse(payment.data).refunds,
    )) {
      if (wasAskedForHere(refund) && refund.created > Date.now() / 1000 - retrySeconds()) continue
      const input = {
        payment_id: payment.id,
        amount: refund.amount / 100,
        note: `Found at Stripe: ${refund.id}`,
      }
      await refundPaymentWorkflow(container).run({ input })
    }
  })
  await writeUpOrder(container, orderId)
}

/** Stripe's events may never come, so its list of refunds is read from where the last reading ended. */
export async function reconcileRecentRefunds(container: MedusaContainer): Promise<void> {
  const now = Math.floor(Date.now() / 1000)
  const since = (await readSetting(container, "refundsReadTo")) ?? now
  // Twice the wait, so that a refund passed over once is met again.
  for (const intentId of await intentsRefundedSince(since - 2 * retrySeconds()))
    await reconcileRefunds(container, intentId)
  await writeSetting(container, "refundsReadTo", now)
}
