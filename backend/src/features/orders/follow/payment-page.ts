import { stripeFailureOf } from "#medusa/providers/stripe/failures"
import {
  expiredIfUnknown,
  expirePage,
  namePayment,
  type PageState,
  readPage,
  releaseHold,
  takeHold,
} from "#medusa/providers/stripe/payment-page"
import type { Holding } from "#platform/locks"
import { cancel } from "../actions/cancel"
import { saveOrder } from "../ledger"
import { owingPence } from "../rules/money"
import type { Order } from "../rules/order"
import { askForRefund } from "../rules/refunds"

async function take(order: Order, pageId: string, intentId: string): Promise<PageState> {
  await namePayment(intentId, order.number).catch((error: unknown) => {
    // The money matters more than its label.
    if (!stripeFailureOf(error)?.refused) throw error
  })
  return takeHold(pageId, intentId)
}

/**
 * A page only holds the money. It is taken if it is still owed, and otherwise released. A page that
 * is unpaid stays open while it asks for the right amount, unless `close` says otherwise.
 */
export async function settlePaymentPage(
  container: Holding<"order-books">,
  order: Order,
  close = false,
): Promise<void> {
  if (!order.state.page) return
  const { pageId, pence } = order.state.page
  const owing = owingPence(order)
  let page = await (close || owing !== pence ? expirePage : readPage)(pageId).catch(
    expiredIfUnknown,
  )
  if (page.status === "held")
    page = await (owing > 0 ? take(order, pageId, page.intentId) : releaseHold(pageId))

  if (page.status === "taken") {
    order.add({ kind: "paid", method: "card", pence: page.pence, intentId: page.intentId })
    askForRefund(order)
  } else if (page.status === "released" || page.status === "expired") {
    order.add({ kind: "pageClosed" })
    if (order.sale.source === "checkout") cancel(order, "holdReleased")
  } else return
  await saveOrder(container, order)
}
