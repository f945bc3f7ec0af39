import { londonClock } from "#contracts/common/dates"
import { formatPence } from "#contracts/common/money"
import type { ShopPayment } from "#contracts/orders/steps"
import { invalid, Refusal } from "#platform/refusal"
import { addDays } from "#platform/rules/calendar"
import { owingPence } from "../rules/money"
import type { Order } from "../rules/order"
import { changed, refuseCancelled } from "./checks"

function checkOwing(order: Order): number {
  refuseCancelled(order)
  if (owingPence(order) === 0) throw invalid("There is nothing to pay on this order")
  if (order.sale.source === "checkout")
    throw invalid(
      "This order was paid by card at the checkout, and the money is about to be taken.",
    )
  return owingPence(order)
}

export function askPayment(order: Order): void {
  checkOwing(order)
  if (!order.head.contact.email) throw invalid("This order has no e-mail address to send a link to")
  order.add({ kind: "paymentAsked" })
}

export function putOnAccount(order: Order, days: number): void {
  checkOwing(order)
  if (!order.state.dueDay)
    order.add({ kind: "putOnAccount", dueDay: addDays(londonClock(new Date()).day, days) })
}

export function markPaid(order: Order, method: ShopPayment, shownPence?: number): void {
  const pence = checkOwing(order)
  if (order.state.page) {
    const message =
      "The customer has a payment page open, and Stripe is not answering. Try again in a minute."
    throw new Refusal({ code: "unavailable", message })
  }
  if (shownPence !== undefined && shownPence !== pence)
    throw changed(`The customer now owes ${formatPence(pence)}. Check the order first.`)
  order.add({ kind: "paid", method, pence, intentId: null })
}
