import { sum } from "#contracts/common/pence"
import type { OrderMoney, PaymentStatus } from "#contracts/orders/order"
import type { Sale } from "#contracts/orders/sale"
import type { Dispute, FinishedPick, OrderState, Refund } from "./state"

/** All that an order's standing is worked out from. */
export interface Standing {
  sale: Sale
  state: OrderState
}

function refundsIn({ state }: Standing, ...statuses: Refund["status"][]): number {
  return sum(state.refunds.map(({ status, pence }) => (statuses.includes(status) ? pence : 0)))
}

export function substitutedPence({ substitutes }: Pick<FinishedPick, "substitutes">): number {
  return sum(substitutes.map(({ paidPence }) => paidPence))
}

/** What the sale comes to, with its substitutes and after its credit notes. */
export function netPence({ sale, state }: Standing): number {
  const invoiced = sale.breakdown.totalPence + sum(state.picks.map(substitutedPence))
  return invoiced - sum(state.credits.map(({ pence }) => pence))
}

export function refundedPence(order: Standing): number {
  return refundsIn(order, "paid")
}

function chargedBackPence({ state }: Standing): number {
  return sum(state.disputes.map(({ wasLost, pence }) => (wasLost ? pence : 0)))
}

/** What the shop holds beyond the sale's worth. Below nothing, more has gone back than was credited. */
export function surplusPence(order: Standing): number {
  if (!order.state.payment) return 0
  const givenBack = refundsIn(order, "asked", "pending", "paid") + chargedBackPence(order)
  return order.state.payment.pence - givenBack - netPence(order)
}

export function debtPence(order: Standing): number {
  return Math.max(0, surplusPence(order))
}

export function owingPence(order: Standing): number {
  return order.state.payment || order.state.cancelled ? 0 : netPence(order)
}

/** An order that is never paid for and never put on account is no sale, and has no documents. */
export function isInvoiced({ sale, state }: Standing): boolean {
  const isFree = sale.breakdown.totalPence === 0 || state.stillSend === true
  return Boolean(state.payment ?? state.dueDay) || isFree
}

export function openDispute({ state }: Standing): Dispute | undefined {
  return state.disputes.find(({ status }) => status === "open")
}

export function paymentStatusOf(order: Standing): PaymentStatus {
  const { payment, cancelled } = order.state
  if (order.sale.breakdown.totalPence === 0 || (!payment && !cancelled && netPence(order) === 0))
    return "Paid"
  if (!payment) return cancelled ? "Failed" : "Pending"
  return refundedPence(order) + chargedBackPence(order) >= payment.pence ? "Refunded" : "Paid"
}

export function moneyOf(order: Standing): OrderMoney {
  const { payment, dueDay, page } = order.state
  return {
    paidBy: payment?.method ?? null,
    paidPence: payment?.pence ?? 0,
    owingPence: owingPence(order),
    dueDay,
    taking: page !== null && order.sale.source === "checkout",
    refundingPence: refundsIn(order, "asked", "pending"),
    debtPence: debtPence(order),
    chargedBackPence: chargedBackPence(order),
  }
}
