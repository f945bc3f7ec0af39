import { variantOf } from "#contracts/catalogue/pack-id"
import { concernsOf } from "./concerns"
import { hasGoodsToSend, isDispatched, statusOf } from "./goods"
import { isOnItsWay, missedDeliveryOf } from "./handover"
import { isInvoiced, moneyOf, netPence, openDispute, paymentStatusOf } from "./money"
import type { Order } from "./order"
import { stageOf } from "./picking"
import { sendingOf } from "./sending"

export function flagsOf(order: Order): string[] {
  const { owingPence, dueDay, refundingPence } = moneyOf(order)
  const flags = {
    "Needs attention": concernsOf(order).length > 0,
    Disputed: openDispute(order),
    "Part sent": isDispatched(order) && hasGoodsToSend(order),
    "Not delivered": missedDeliveryOf(order),
    Rebooked: order.state.missed?.isRebooked && isOnItsWay(order),
    "On account": dueDay && owingPence > 0,
    "Refund pending": refundingPence > 0,
  }
  return Object.entries(flags).flatMap(([flag, holds]) => (holds ? flag : []))
}

/** The columns that lists and reports read, in place of every order's entries. */
export function summaryOf(order: Order): Record<string, unknown> {
  const { state, sale, head } = order
  const stands = isInvoiced(order) && !state.cancelled
  const sold = stands ? state.lines : []
  const concerns = concernsOf(order)
  const status = statusOf(order)
  const slot = state.cancelled ? null : state.slot
  return {
    email: head.contact.email,
    intent_id: state.payment?.intentId ?? null,
    status,
    payment_status: paymentStatusOf(order),
    flags: flagsOf(order),
    concerns: concerns.length > 0 ? concerns : null,
    source: sale.source,
    pretend: sale.pretend,
    to_send: status === "Processing" && (state.shown !== null || hasGoodsToSend(order)),
    stage: stageOf(order),
    picker_id: state.picking?.pickerId ?? null,
    adds_to: sale.addsTo,
    sending: sendingOf(order),
    slot: slot && { ...slot, optionId: sale.delivery.optionId },
    slot_day: state.slot?.day ?? null,
    total_pence: sale.breakdown.totalPence,
    revenue_pence: stands ? netPence(order) : 0,
    pack_ids: sold.map(({ packId }) => variantOf(packId)),
    pack_units: sold.map(({ left }) => left.units),
    pack_pence: sold.map(({ left }) => left.pence),
    pack_vat: sold.map(({ left }) => left.vatPence),
  }
}
