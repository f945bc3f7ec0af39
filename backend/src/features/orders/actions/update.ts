import { formatPence } from "#contracts/common/money"
import { sum } from "#contracts/common/pence"
import type { OrderUpdate } from "#contracts/orders/inputs"
import { ORDER_STATUSES } from "#contracts/orders/managed-order"
import type { OrderStatus, PaymentStatus } from "#contracts/orders/order"
import { invalid, wrongField } from "#platform/refusal"
import { awaitsDecision, isDispatched, reachedStatus, statusOf } from "../rules/goods"
import { debtPence, netPence, paymentStatusOf } from "../rules/money"
import type { Order } from "../rules/order"
import { packWith } from "./additions"
import { cancel } from "./cancel"
import { changed, refuseSeeded } from "./checks"
import { refuseUntimely } from "./handover"
import { confirmId, deliverAll, dispatch, unpackAll } from "./parcels"
import { refundTheRest } from "./refunds"
import { track } from "./tracking"

/** Why the money rules out this change of payment status, or null. */
function paymentProblem(order: Order, wanted: PaymentStatus): string | null {
  const { payment } = order.state
  if (wanted === "Refunded" && payment && netPence(order) > 0) return null
  const total = formatPence(payment?.pence ?? 0)
  const facts = {
    Paid: payment ? `${total} has been taken` : "this order was free",
    Refunded: `all ${total} has been refunded`,
    Pending: "the money has not been taken yet",
    Failed: "the money was never taken",
  }
  const now = paymentStatusOf(order)
  const unpaidRefund =
    debtPence(order) > 0 ? "the customer has yet to be repaid" : "Stripe has yet to pay the refund"
  const fact = wanted === "Refunded" && payment ? unpaidRefund : facts[now]
  const advice =
    wanted === "Paid" && now === "Pending" && order.sale.source === "staff"
      ? " Press Mark as paid to say how it was paid."
      : ""
  return `The payment cannot be marked ${wanted}, because ${fact}.${advice}`
}

/** A step forward happens for real. A step back, or any step of a demo order, changes only what is shown. */
function moveTo(order: Order, status: Exclude<OrderStatus, "Cancelled">, asked: OrderUpdate): void {
  const reached = reachedStatus(order)
  if (status === "Delivered" && reached === status) confirmId(order, asked.idChecked)
  if (
    order.sale.source === "demo" ||
    ORDER_STATUSES.indexOf(status) <= ORDER_STATUSES.indexOf(reached)
  )
    return order.add({ kind: "shown", status: status === reached ? null : status })
  if (status === "Shipped") refuseUntimely(order, asked)
  packWith(order, asked.packedWith)
  if (reached === "Processing") dispatch(order)
  if (status === "Delivered") deliverAll(order, asked.idChecked)
}

/** What becomes of the unsent goods of an order that is refunded in full. */
export function decide(order: Order, send: boolean): void {
  if (!awaitsDecision(order)) throw invalid("This order is not waiting for that choice")
  if (!send && !isDispatched(order)) return cancel(order, "staff")
  if (!send) unpackAll(order)
  order.add({ kind: "decided", send })
}

/** A value that the order has already is passed over. */
export function updateOrder(order: Order, asked: OrderUpdate): void {
  const { status = statusOf(order), paymentStatus = paymentStatusOf(order) } = asked
  const moving = status !== statusOf(order)
  const refunding = paymentStatus !== paymentStatusOf(order)
  if (moving && order.state.cancelled)
    throw wrongField("status", "This order has been cancelled, and that is final.")
  if (refunding || (moving && status === "Cancelled")) refuseSeeded(order)
  const sent = sum(order.state.lines.map(({ shipped }) => shipped))
  if ((refunding || (moving && status === "Cancelled")) && (asked.sentBefore ?? sent) !== sent)
    throw changed("Some of this order has just been sent. Check it before you refund or cancel it.")
  const problem = refunding && paymentProblem(order, paymentStatus)
  if (problem) throw wrongField("paymentStatus", problem)

  track(order, asked.trackingNumber, asked.carrier)
  if (status === "Cancelled") return cancel(order, "staff", asked.restock)
  if (moving) moveTo(order, status, asked)
  if (!refunding) return
  refundTheRest(order)
  if (asked.stillSend !== undefined && awaitsDecision(order)) decide(order, asked.stillSend)
}
