import { awaitsDecision, hasGoodsToSend } from "./goods"
import { isInvoiced, openDispute } from "./money"
import { type Stocked, stockHoldOf } from "./stock-holds"

/** Why nothing of it may leave the shop now. */
export function holdOf(order: Stocked): string | null {
  if (order.state.cancelled) return "It has been cancelled."
  if (awaitsDecision(order)) return "It has been refunded in full."
  if (!hasGoodsToSend(order)) return null
  if (openDispute(order)) return "The customer is disputing its payment."
  if (isInvoiced(order)) return stockHoldOf(order)
  return order.sale.source === "checkout"
    ? "Its payment has yet to be taken from the card."
    : "It has not been paid for."
}
