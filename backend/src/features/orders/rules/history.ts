import { fullName } from "#contracts/catalogue/naming"
import { formatGrams } from "#contracts/catalogue/weighed"
import { formatDate } from "#contracts/common/dates"
import { formatPence } from "#contracts/common/money"
import { formatSlot } from "#contracts/delivery/slot"
import { MISSED_REASONS } from "#contracts/orders/missed-delivery"
import { describePoints } from "#contracts/orders/order"
import { PROBLEM_REASONS } from "#contracts/orders/problems"
import { SHOP_PAYMENTS } from "#contracts/orders/steps"
import { penceOf } from "./credits"
import type { LineUnits, OrderEvent, PickChange } from "./events"
import type { Standing } from "./money"
import { byId, type Credit } from "./state"
import { recallConcernId } from "./stock-holds"
import { describeTracking } from "./tracking"

/** Each follows "Issued for" on a credit note. */
export const CREDIT_REASONS: Record<Credit["reason"], string> = {
  missing: "goods that were not supplied",
  returned: "returned goods",
  reduced: "a reduction in price",
  whole: "a refund in full",
  cancelled: "a cancellation",
  chargeback: "a payment taken back by the customer's bank",
  recalled: "recalled goods",
  picked: "goods that were missing, swapped or lighter",
  faulty: "goods that were damaged or of poor quality",
  turnedDown: "a substitute that was turned down",
}

const CANCELLATIONS = {
  staff: "Cancelled",
  shopper: "Cancelled by the customer",
  holdReleased: "Cancelled, because the hold on the card was released",
  withFirst: "Cancelled with the order that it was added to",
}
const CORRECTIONS = {
  email: "E-mail address",
  address: "Delivery address",
  billing: "Billing address",
  romanName: "Name for the label",
}

/** An entry in words for staff. */
export function describeEvent({ state }: Standing, event: OrderEvent): string {
  const nameOf = (lineId: string): string => fullName(byId(state.lines, lineId))
  const goods = (lines: LineUnits[]): string =>
    lines.map(({ lineId, units }) => (units ? `${units} × ` : "") + nameOf(lineId)).join("; ")
  const parcel = (id: string): string =>
    `Parcel ${state.parcels.indexOf(byId(state.parcels, id)) + 1}`
  const describeChange = (change: PickChange): string[] => {
    if (change.kind === "short") return []
    if (change.kind === "weighed")
      return [`${goods([change])} weighed ${formatGrams(change.grams)}`]
    const { id, quantity } = byId(state.lines, change.substituteId)
    return [`${goods([change])} swapped for ${goods([{ lineId: id, units: quantity }])}`]
  }
  switch (event.kind) {
    case "paymentAsked":
      return "Payment link e-mailed"
    case "putOnAccount":
      return `Left owing on account, due on ${formatDate(event.dueDay, "prose")}`
    case "pageOpened":
      return `Payment page opened for ${formatPence(event.pence)}`
    case "pageClosed":
      return "Payment page closed with nothing taken"
    case "paid":
      return `${formatPence(event.pence)} paid: ${event.method === "card" ? "card online" : SHOP_PAYMENTS[event.method].toLowerCase()}`
    case "pickingBegun":
      return `Being picked into tote ${event.tote}`
    case "pickingPutBack":
      return "Put back without being picked"
    case "picked":
      return ["Picked", ...event.changes.flatMap(describeChange)].join(". ")
    case "missing":
      return `Missing: ${goods([event])}`
    case "packed":
      return `${parcel(event.parcelId)} packed: ${goods(event.lines)}`
    case "promiseWaived":
      return `To be sent from other stock than was promised: ${event.lineIds.map(nameOf).join("; ")}`
    case "unpacked":
    case "delivered":
      return `${parcel(event.parcelId)} ${event.kind}`
    case "parted":
      return event.cause === "leftBehind"
        ? "The first order left without it"
        : "To be sent by itself, as the first order has nothing to send"
    case "rejoined":
      return "It went with the first order after all"
    case "idChecked":
      return "ID checked: 18 or over"
    case "slotMoved":
      return `Moved to ${formatSlot(event.slot)}`
    case "notDelivered":
      return `Not delivered: ${MISSED_REASONS[event.reason].label}${event.note && ` (${event.note})`}`
    case "sentAgain":
      return "Out for delivery again"
    case "shipped":
      return [`${parcel(event.parcelId)} shipped`, ...event.tracking.map(describeTracking)].join(
        ", ",
      )
    case "tracked":
      return `Tracking number ${event.tracking.map(describeTracking).join(", ") || "removed"}`
    case "shown":
      return event.status ? `Shown as ${event.status}` : "Shown as it really stands"
    case "decided":
      return event.send ? "To be sent, although refunded" : "The rest is not to be sent"
    case "returnAsked":
      return `Return agreed: ${goods(event.lines)}`
    case "returnReceived":
      return `Came back: ${event.lines.map((line) => `${goods([line])} (${line.fit} fit to sell)`).join("; ")}`
    case "returnCancelled":
      return `No longer expected back: ${goods(event.lines)}`
    case "problemReported":
      return `Reported ${event.atDoor ? "by the driver" : "by the customer"}: ${goods([event])}. ${PROBLEM_REASONS[event.reason]}`
    case "problemSettled":
      return `Report on ${goods([byId(state.problems, event.problemId)])} ${event.outcome === "refunded" ? "accepted" : "declined"}`
    case "takenOut":
      return `Back on the shelf: ${goods([event])}`
    case "credited": {
      const parts = [goods(event.lines), event.delivery.length > 0 && "delivery"].filter(Boolean)
      const note = event.note && ` (${event.note})`
      const pence = penceOf(event)
      const points = state.credits.find(({ creditId }) => creditId === event.creditId)?.points
      const given = [(pence > 0 || !points) && formatPence(pence), points && describePoints(points)]
      return `${given.filter(Boolean).join(" and ")} credited for ${CREDIT_REASONS[event.reason]}: ${parts.join(", ")}${note}`
    }
    case "refundAsked":
      return `Refund of ${formatPence(event.pence)} to the card begun`
    case "refundMoved": {
      const { pence } = byId(state.refunds, event.refundId)
      return `Refund of ${formatPence(pence)} ${event.status}${event.cause && `: ${event.cause}`}`
    }
    case "refundWithdrawn":
      return "Refund withdrawn, as one was made at Stripe instead"
    case "refundRetried":
      return "Failed refund to be tried again"
    case "repaid":
      return `${formatPence(event.pence)} repaid by the shop`
    case "disputeMoved":
      return `Dispute over ${formatPence(event.pence)} ${event.status === "open" ? `opened: ${event.cause}` : event.status}`
    case "disputeAccepted":
      return "Dispute accepted"
    case "cancelled":
      return CANCELLATIONS[event.cause]
    case "corrected":
      return `${CORRECTIONS[event.part]} corrected`
    case "checked":
      return "Checked against Stripe after an upgrade"
    case "acknowledged":
      return event.concernId.startsWith(recallConcernId(""))
        ? "Recalled goods taken out"
        : "A notice marked as seen"
  }
}
