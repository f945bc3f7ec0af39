import { acceptDispute, readDisputes } from "#medusa/providers/stripe/disputes"
import { stripeFailureOf } from "#medusa/providers/stripe/failures"
import { createRefund, readRefunds } from "#medusa/providers/stripe/refunds"
import type { Holding } from "#platform/locks"
import { saveOrder } from "../ledger"
import type { Order } from "../rules/order"
import { askForRefund, learnOfDispute, learnOfRefund } from "../rules/refunds"
import { settlePaymentPage } from "./payment-page"

async function learnOfRefunds(
  container: Holding<"order-books">,
  order: Order,
  intentId: string,
): Promise<void> {
  // Ours first, so that none which Stripe has is taken to be still waiting.
  const refunds = (await readRefunds(intentId)).toSorted(
    (a, b) => Number(!a.askedAs) - Number(!b.askedAs),
  )
  for (const refund of refunds) learnOfRefund(order, refund)
  askForRefund(order)
  if (order.entries.length > order.stored) await saveOrder(container, order)
}

async function payRefunds(
  container: Holding<"order-books">,
  order: Order,
  intentId: string,
): Promise<void> {
  for (let next; (next = order.state.refunds.find(({ status }) => status === "asked"));) {
    const { id, pence } = next
    try {
      learnOfRefund(order, await createRefund(intentId, pence, id))
    } catch (error) {
      const failure = stripeFailureOf(error)
      if (!failure?.refused) {
        // It may be only the reply that was lost.
        await learnOfRefunds(container, order, intentId)
        if (order.state.refunds.some((refund) => refund.id === id && refund.status === "asked"))
          throw error
        continue
      }
      order.add({
        kind: "refundMoved",
        refundId: id,
        status: "failed",
        stripeId: null,
        cause: failure.cause,
      })
    }
    await saveOrder(container, order)
  }
}

async function learnOfDisputes(
  container: Holding<"order-books">,
  order: Order,
  intentId: string,
): Promise<void> {
  for (const dispute of await readDisputes(intentId)) {
    const conceded = order.state.disputes.some(
      ({ disputeId, accepted }) => accepted && disputeId === dispute.disputeId,
    )
    learnOfDispute(
      order,
      conceded && dispute.status === "open" ? await acceptDispute(dispute.disputeId) : dispute,
    )
  }
  askForRefund(order)
  order.progress.unread = false
  await saveOrder(container, order)
}

/** Takes what is owed, learns what has happened at Stripe, and pays the refunds that the ledger asks for. */
export async function settleWithStripe(
  container: Holding<"order-books">,
  order: Order,
): Promise<void> {
  await settlePaymentPage(container, order)
  const intentId = order.state.payment?.intentId
  const isAsked = order.state.refunds.some(({ status }) => status === "asked")
  if (!intentId || !(isAsked || order.progress.unread)) return

  // Read before paying: Stripe forgets an idempotency key after a day.
  await learnOfRefunds(container, order, intentId)
  await payRefunds(container, order, intentId)
  if (!order.progress.unread) return
  await learnOfDisputes(container, order, intentId)
  // A dispute that has been won frees the refunds that waited for it.
  await payRefunds(container, order, intentId)
}
