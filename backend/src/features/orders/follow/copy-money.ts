import type { BigNumberInput } from "@medusajs/framework/types"
import {
  ChangeActionType,
  MathBN,
  Modules,
  OrderChangeType,
  PaymentEvents,
} from "@medusajs/framework/utils"
import { sum, toPence } from "#contracts/common/pence"
import { type StoredMoney, storePayment } from "#medusa/tables/order-payments"
import type { Transaction } from "#medusa/transaction"
import { returnedPence } from "../rules/credits"
import { debtPence, owingPence } from "../rules/money"
import type { Order } from "../rules/order"
import { makeChange } from "./order-change"

/** Only what has really gone back. */
function refundRows({ state }: Order): StoredMoney["refunds"] {
  const noteOf = (id: string): string =>
    state.credits.find(({ creditId }) => creditId === id)?.note ?? ""
  return [
    ...state.refunds
      .filter(({ status }) => status === "paid")
      .map(({ id, pence, byHand }) => ({
        id,
        pence,
        note: byHand ? "Repaid by the shop" : noteOf(id),
      })),
    ...state.disputes
      .filter(({ wasLost }) => wasLost)
      .map(({ disputeId, pence }) => ({ id: `ref_${disputeId}`, pence, note: "Dispute lost" })),
  ]
}

async function copyTransactions(
  tx: Transaction,
  orderId: string,
  money: StoredMoney,
): Promise<void> {
  const { paymentId, captureId } = await storePayment(tx.container, orderId, money)
  const wanted = [
    ...(money.payment ? [{ reference: "capture", id: captureId, pence: money.payment.pence }] : []),
    ...money.refunds.map(({ id, pence }) => ({ reference: "refund", id, pence: -pence })),
  ]
  const held = await tx.call(Modules.ORDER, (orders, context) =>
    orders.listOrderTransactions({ order_id: orderId }, {}, context),
  )
  // A refund that has since failed is met by an opposite transaction.
  const failed = held.filter(
    (row) => row.reference === "refund" && !wanted.some(({ id }) => id === row.reference_id),
  )
  for (const { reference_id: id, amount } of failed)
    wanted.push({ reference: "failed refund", id: `${id}_failed`, pence: -toPence(Number(amount)) })
  const fresh = wanted.filter(({ id }) => !held.some((row) => row.reference_id === id))
  if (fresh.length === 0) return
  const rows = fresh.map(({ reference, id, pence }) => ({
    ...{ order_id: orderId, reference, reference_id: id },
    ...{ amount: pence / 100, currency_code: "gbp" },
  }))
  await tx.call(Modules.ORDER, (orders, context) => orders.addOrderTransactions(rows, context))
  for (const { reference, pence } of fresh)
    if (reference === "capture" || pence < 0)
      tx.emit(pence < 0 ? PaymentEvents.REFUNDED : PaymentEvents.CAPTURED, { id: paymentId })
}

/** Medusa's page offers to collect or refund its outstanding amount, so a credit line makes that the ledger's. */
async function copyBalance(tx: Transaction, order: Order): Promise<void> {
  const { total, items, summary, ...credit } = await tx.call(Modules.ORDER, (orders, context) =>
    orders.retrieveOrder(
      order.id,
      { select: ["id", "total", "credit_line_total", "summary"], relations: ["credit_lines"] },
      context,
    ),
  )
  const pounds = (amount: BigNumberInput = 0): number => MathBN.convert(amount).toNumber()
  const returning = sum(
    (items ?? []).map((item) =>
      pounds(Reflect.get(item, "return_requested_total") as BigNumberInput),
    ),
  )
  // Medusa's total leaves out credit lines that come to a penny or less.
  const stored = sum((credit.credit_lines ?? []).map(({ amount }) => pounds(amount)))
  const uncounted = stored - pounds(credit.credit_line_total)
  const shown = pounds(total) - uncounted - returning - pounds(summary?.transaction_total)
  const amount = Number(
    (shown - (owingPence(order) - debtPence(order) - returnedPence(order)) / 100).toFixed(8),
  )
  if (Math.abs(amount) < 0.0049) return
  await makeChange(tx, { order_id: order.id, change_type: OrderChangeType.CREDIT_LINE }, [
    {
      action: ChangeActionType.CREDIT_LINE_ADD,
      reference: "credit note",
      reference_id: order.id,
      amount,
    },
  ])
}

export async function copyMoney(tx: Transaction, order: Order): Promise<void> {
  const { payment, cancelled, credits, returns } = order.state
  const refunds = refundRows(order)
  await copyTransactions(tx, order.id, {
    payment,
    refunds,
    owingPence: owingPence(order),
    cancelled: cancelled !== null,
  })
  if (credits.length + returns.size > 0) await copyBalance(tx, order)
}
