import type { MailMessage } from "#contracts/mail/message"
import { ownNewsFrom } from "../additions"
import { isNews } from "../changes"
import { sentParcels } from "../goods"
import { owingPence } from "../money"
import type { Order } from "../order"
import {
  chargebackMail,
  creditMail,
  moneylessCreditMail,
  paymentLinkMail,
  receiptMail,
  refundMail,
} from "./money-mails"
import {
  cancellationMail,
  confirmationMail,
  dispatchMail,
  returnMail,
  trackingMail,
} from "./order-mails"
import type { OrderMailFacts } from "./order-parts"
import { pickMail } from "./pick-mail"
import { answerMail } from "./problem-mails"
import { notDeliveredMail, slotMovedMail } from "./slot-mails"

type Mails = Map<string, () => MailMessage>

// These two are sent afresh to a corrected address, since the first may have reached nobody.

function confirmationKey({ id }: Order, emailChanges: number): string {
  return emailChanges ? `confirmation:${id}:${emailChanges}` : `confirmation:${id}`
}

function paymentLinkKey({ id, state }: Order, emailChanges: number): string {
  return `payment-link:${id}:${state.paymentAskedAt.length}:${emailChanges}`
}

export function supersededKeys(order: Order): string[] {
  const earlier = [...Array(order.state.emailChanges).keys()]
  return earlier.flatMap((changes) => [
    confirmationKey(order, changes),
    paymentLinkKey(order, changes),
  ])
}

/** A credit note goes with the first word of its own refund, and waits for that. */
function addMoneyBack(mails: Mails, facts: OrderMailFacts): void {
  const { order, documents } = facts
  for (const pick of order.state.picks) {
    const refund = order.state.refunds.find(({ id }) => id === pick.pickId)
    if (isNews(order, pick) && refund?.reports.length !== 0)
      mails.set(`picked:${order.id}:${pick.pickId}`, () => pickMail(facts, pick))
  }
  for (const credit of order.state.credits.filter(({ reason }) => reason !== "picked")) {
    const note = documents.get(credit.creditId)
    const refund = order.state.refunds.find(({ id }) => id === credit.creditId)
    const [first] = refund?.reports ?? []
    const isAnswer = order.state.problems.some(({ id }) => id === credit.creditId)
    const matters = !isAnswer && (credit.points > 0 || credit.reason === "missing")
    if (credit.pence === 0 && matters && !order.state.cancelled)
      mails.set(`credit:${credit.creditId}`, () => moneylessCreditMail(facts, credit))
    if (!note || (refund && !first)) continue
    mails.set(`refund:${credit.creditId}`, () =>
      refund && first
        ? refundMail(facts, refund, first, { credit, note })
        : creditMail(facts, { credit, note }),
    )
  }
  for (const { disputeId, wasLost, pence } of order.state.disputes)
    if (wasLost && !order.state.credits.some(({ reason }) => reason === "chargeback"))
      mails.set(`chargeback:${order.id}:${disputeId}`, () => chargebackMail(facts, pence))
  for (const refund of order.state.refunds) {
    refund.reports.forEach((status, index) => {
      if (index > 0 || !documents.has(refund.id))
        mails.set(`refund:${order.id}:${refund.id}:${index}`, () =>
          refundMail(facts, refund, status),
        )
    })
  }
}

function addAnswers(mails: Mails, facts: OrderMailFacts): void {
  const { order, documents } = facts
  for (const problem of order.state.problems)
    if (
      problem.status === "declined" ||
      (problem.status === "refunded" && !documents.has(problem.id))
    )
      mails.set(`problem:${order.id}:${problem.id}`, () => answerMail(facts, problem))
}

function addSlotNews(mails: Mails, facts: OrderMailFacts): void {
  const { order } = facts
  for (const [position, { event }] of order.entries.entries()) {
    if (position < ownNewsFrom(order)) continue
    const key = `slot:${order.id}:${position}`
    const parcel = sentParcels(order).at(-1)
    if (event.kind === "slotMoved" && event.slot === order.state.slot)
      mails.set(key, () => slotMovedMail(facts, event.slot))
    if (event.kind === "notDelivered") mails.set(key, () => notDeliveredMail(facts, event.reason))
    if (event.kind === "sentAgain" && parcel) mails.set(key, () => dispatchMail(facts, parcel))
  }
}

/** Every e-mail that the customer should have had by now, by the key that stops a second copy. */
export function mailsDue(facts: OrderMailFacts): Mails {
  const { order, documents } = facts
  const { emailChanges, paymentAskedAt, payment, cancelled } = order.state
  const invoice = documents.get(order.id)
  const mails: Mails = new Map()
  if (invoice && !(cancelled && emailChanges))
    mails.set(confirmationKey(order, emailChanges), () => confirmationMail(facts))
  if (paymentAskedAt.length > 0 && owingPence(order) > 0)
    mails.set(paymentLinkKey(order, emailChanges), () => paymentLinkMail(facts))
  if (payment && invoice?.dueDay)
    mails.set(`receipt:${order.id}`, () => receiptMail(facts, payment.pence))
  for (const parcel of sentParcels(order))
    if (!parcel.quiet) mails.set(`dispatch:${parcel.id}`, () => dispatchMail(facts, parcel))
  for (const [position, { event }] of order.entries.entries()) {
    if (event.kind === "tracked" && event.notify)
      mails.set(`tracking:${order.id}:${position}`, () => trackingMail(facts, event))
    if ((event.kind === "returnAsked" || event.kind === "returnReceived") && event.notify)
      mails.set(`return:${order.id}:${position}`, () => returnMail(facts, event))
  }
  addSlotNews(mails, facts)
  if (cancelled) mails.set(`cancellation:${order.id}`, () => cancellationMail(facts))
  addMoneyBack(mails, facts)
  addAnswers(mails, facts)
  return mails
}
