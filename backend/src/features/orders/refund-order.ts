import type { MedusaContainer } from "@medusajs/framework/types"
import { ContainerRegistrationKeys } from "@medusajs/framework/utils"
import { refundPaymentWorkflow } from "@medusajs/medusa/core-flows"
import { formatPence } from "#contracts/common/money"
import { settleCheckout } from "#features/checkout"
import { type StripeFailure, stripeFailureOf } from "#medusa/providers/stripe/failures"
import {
  type PlacedOrder,
  readPlacedOrder,
  type RefundedLine,
  refundedPence,
} from "#medusa/tables/placed-order"
import type { Holding } from "#platform/locks"
import { invalid, Refusal } from "#platform/refusal"
import { withOrderLock } from "./order-lock"
import { clearHalfRefunds } from "./reconcile-refunds"
import { writeUpOrder } from "./write-up-order"

const STRIPE_DOWN =
  "Our payment provider is not answering. Please try again in a minute: nothing can be refunded twice."

/** Staff are told the cause. A shopper who is cancelling is not. */
function notRefunded(
  failure: StripeFailure | null,
  staffId?: string,
  outcome = "Nothing was refunded",
): Refusal {
  if (!failure?.refused) return new Refusal({ code: "unavailable", message: STRIPE_DOWN })
  return invalid(
    staffId
      ? `${outcome}. ${failure.cause}.`
      : "We could not refund this order. Please contact us.",
  )
}

/** Runs a change that moves an order's money, alone, on an order whose records are whole. */
export async function changeOrderMoney<Result>(
  container: MedusaContainer,
  orderId: string,
  by: string | undefined,
  change: (container: Holding<"order-books">, order: PlacedOrder | null) => Promise<Result>,
): Promise<Result> {
  const before = await readPlacedOrder(container, orderId)
  // The money is taken first, so that an invoice and its credit note always tell the story.
  const settled =
    before && (await settleCheckout(container, { id: before.checkoutId, cart_id: before.cartId }))
  if (settled?.interrupted)
    throw notRefunded(settled.failure, by, "Nothing was changed, as the payment is not yet taken")
  try {
    return await withOrderLock(container, orderId, async (container) =>
      change(container, await clearHalfRefunds(container, orderId)),
    )
  } finally {
    await writeUpOrder(container, orderId)
  }
}

export function refuseSeeded({ snapshot }: PlacedOrder): void {
  if (snapshot.seeded)
    throw invalid(
      "This is a demo order. Nobody paid for it, so it cannot be refunded or cancelled.",
    )
}

export function refundablePence({ payment }: PlacedOrder): number {
  return (payment?.capturedPence ?? 0) - refundedPence(payment)
}

export interface RefundRequest {
  pence: number
  /** The staff member, if it was one. */
  by?: string
  note?: string
  reasonId?: string
  /** What is being refunded, when it is one line. Its credit note then carries that line's VAT. */
  line?: RefundedLine
}

export async function refundOrder(
  container: Holding<"order-books">,
  order: PlacedOrder,
  { pence, by, note, reasonId, line }: RefundRequest,
): Promise<void> {
  const most = refundablePence(order)
  if (!order.payment || most === 0) throw invalid("There is nothing left to refund on this order")
  if (pence < 1 || pence > most)
    throw invalid(`A refund on this order must be from £0.01 to ${formatPence(most)}`)
  const input = {
    payment_id: order.payment.id,
    amount: pence / 100,
    created_by: by,
    note,
    refund_reason_id: reasonId,
    metadata: { line },
  }
  try {
    await refundPaymentWorkflow(container).run({ input })
  } catch (error) {
    const failure = stripeFailureOf(error)
    if (!failure) throw error
    container
      .resolve(ContainerRegistrationKeys.LOGGER)
      .error(`Order ${order.number} was not refunded: ${failure.cause}`)
    throw notRefunded(failure, by)
  }
}
