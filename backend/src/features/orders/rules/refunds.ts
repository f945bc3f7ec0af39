import { creditMatching, type CreditParts, creditProRata, MADE_AT_STRIPE, penceOf } from "./credits"
import type { EventOf } from "./events"
import { debtPence, netPence, openDispute, substitutedPence, surplusPence } from "./money"
import { newId, type Order } from "./order"
import type { Credit } from "./state"

export function addCredit(
  order: Order,
  reason: Credit["reason"],
  { lines, delivery }: CreditParts,
  { note = "", creditId = newId("ref") } = {},
): void {
  if (lines.length + delivery.length > 0)
    order.add({ kind: "credited", creditId, reason, note, lines, delivery })
}

/** Whatever is owed goes back to the card, unless that has failed once or the bank is holding the money. */
export function askForRefund(order: Order): void {
  const { payment, failedPence, refunds, picks } = order.state
  const pence = debtPence(order) - failedPence
  if (payment?.method !== "card" || pence <= 0 || openDispute(order)?.refundable === false) return
  const dueFor = (credit: EventOf<"credited">): number => {
    const pick = picks.find(({ pickId }) => pickId === credit.creditId)
    return penceOf(credit) - (pick ? substitutedPence(pick) : 0)
  }
  const credit = order.entries
    .slice(order.stored)
    .flatMap(({ event }) => (event.kind === "credited" ? event : []))
    .find((added) => dueFor(added) === pence && !refunds.some(({ id }) => id === added.creditId))
  order.add({ kind: "refundAsked", refundId: credit?.creditId ?? newId("ref"), pence })
}

/** Money that went back without the shop's asking first meets any debt. The rest needs a credit note. */
function creditShortfall(
  order: Order,
  creditId: string,
  note: string,
  reason?: "chargeback",
): void {
  const pence = Math.min(-surplusPence(order), netPence(order))
  if (pence <= 0) return
  const match = creditMatching(order, pence)
  const parts = match ?? creditProRata(order, pence)
  addCredit(order, reason ?? match?.reason ?? "reduced", parts, { creditId, note })
}

export type StripeRefund = Pick<EventOf<"refundMoved">, "status" | "cause"> & {
  stripeId: string
  /** Our id for it, if it was asked for here. */
  askedAs: string | null
  pence: number
  madeAt: string
}

/** Takes in where a refund stands at Stripe. Hearing the same twice adds nothing. */
export function learnOfRefund(
  order: Order,
  { stripeId, askedAs, pence, status, cause, madeAt }: StripeRefund,
): void {
  const known = order.state.refunds.find((refund) =>
    refund.stripeId ? refund.stripeId === stripeId : refund.id === askedAs,
  )
  if (known?.status === status || (!known && status === "failed")) return
  const refundId = known?.id ?? newId("ref")
  if (!known) {
    // Staff who see a refund waiting may make it at Stripe. Whatever is still owed is then asked for afresh.
    for (const waiting of order.state.refunds)
      if (waiting.status === "asked" && Date.parse(waiting.at) < Date.parse(madeAt))
        order.add({ kind: "refundWithdrawn", refundId: waiting.id })
    order.add({ kind: "refundAsked", refundId, pence })
  }
  order.add({ kind: "refundMoved", refundId, status, stripeId, cause })
  if (!known) creditShortfall(order, refundId, MADE_AT_STRIPE)
}

export function learnOfDispute(order: Order, dispute: Omit<EventOf<"disputeMoved">, "kind">): void {
  const known = order.state.disputes.find(({ disputeId }) => disputeId === dispute.disputeId)
  if (known?.status === dispute.status && known.refundable === dispute.refundable) return
  order.add({ kind: "disputeMoved", ...dispute })
  if (dispute.status === "lost") creditShortfall(order, newId("ref"), "", "chargeback")
}
