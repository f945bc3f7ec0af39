import { formatDate, londonClock } from "#contracts/common/dates"
import { formatPence } from "#contracts/common/money"
import { sum } from "#contracts/common/pence"
import { formatSlot } from "#contracts/delivery/slot"
import { MISSED_REASONS } from "#contracts/orders/missed-delivery"
import type { Concern } from "#contracts/orders/steps"
import { carriesAdditions, isJoined, leftBehind } from "./additions"
import { MADE_AT_STRIPE } from "./credits"
import { awaitsDecision, hasGoodsToSend, isDispatched } from "./goods"
import { missedDeliveryOf } from "./handover"
import { debtPence, openDispute, owingPence, surplusPence } from "./money"
import type { Order } from "./order"
import { problemConcerns } from "./problems"
import { stockConcerns } from "./stock-holds"

const DAY_MS = 24 * 60 * 60 * 1000
const DAYS_TO_PAY_A_LINK = 3
/** A fault that has outlasted this many tries is no passing one. */
const PATIENCE = 4

const FAULTS = {
  stripe: "Stripe has not finished with this order",
  medusa: "Medusa's page and the stock are behind",
  papers: "Its documents, points or e-mails are behind",
  additions: "An order and its additions are out of step",
}

type Finder = (order: Order, now: Date) => Concern[]

function cancelIfUnsent(order: Order): Concern["steps"] {
  return order.state.cancelled || isDispatched(order) ? [] : ["cancel"]
}

const fault: Finder = (order) => {
  const found = order.progress.fault
  if (!found || (!found.lasting && found.tries < PATIENCE)) return []
  const steps: Concern["steps"] = ["try-again"]
  if (found.part === "medusa") steps.push("skip-medusa")
  if (found.part === "stripe" && !order.state.payment) steps.push(...cancelIfUnsent(order))
  const cause = `${found.cause}. The shop keeps trying.`
  return [{ id: `fault-${Date.parse(found.since)}`, title: FAULTS[found.part], cause, steps }]
}

const debt: Finder = (order) => {
  const { payment, refunds, failedPence } = order.state
  const pence = debtPence(order)
  const owed = formatPence(pence)
  if (pence === 0 || openDispute(order)) return []
  if (payment?.method !== "card") {
    const cause = "It was not paid online, so give the money back yourself."
    return [
      {
        id: `debt-${refunds.length}`,
        title: `${owed} is owed to the customer`,
        cause,
        pence,
        steps: ["mark-repaid"],
      },
    ]
  }
  const failed = refunds.filter(({ status }) => status === "failed")
  if (failedPence === 0) return []
  return [
    {
      id: `failed-${failed.length}`,
      title: `A refund failed, and ${owed} is still owed`,
      cause: `${failed.at(-1)?.cause}.`,
      pence,
      steps: ["refund-again", "mark-repaid"],
    },
  ]
}

const disputes: Finder = (order) =>
  order.state.disputes.flatMap(
    ({ disputeId, status, wasLost, accepted, pence, cause }): Concern[] => {
      const [id, amount] = [`${disputeId}-${status}`, formatPence(pence)]
      if (status === "open" && accepted) {
        const waiting = "You have accepted it, and Stripe has yet to be told."
        return [
          {
            id,
            title: `The customer is disputing ${amount}`,
            cause: waiting,
            steps: ["check-stripe"],
          },
        ]
      }
      if (status === "open") {
        const held = hasGoodsToSend(order) ? " Nothing can be sent until it is settled." : ""
        return [
          {
            id,
            title: `The customer is disputing ${amount}`,
            cause: `Their bank's reason is "${cause}". Answer it in Stripe's dashboard before its deadline.${held}`,
            steps: ["check-stripe", "accept-dispute", ...cancelIfUnsent(order)],
          },
        ]
      }
      if (!wasLost || order.state.acknowledged.includes(id)) return []
      const over = -surplusPence(order)
      const excess =
        over > 0
          ? ` With its refunds, they have had ${formatPence(over)} more than they paid, which is on no credit note. Ask for it back, or write it off.`
          : ""
      const [title, outcome] =
        status === "lost"
          ? [
              `A dispute over ${amount} was lost`,
              `The money has gone back to the customer, and the order has been credited.${excess}`,
            ]
          : [
              `A lost dispute over ${amount} was overturned`,
              "Stripe has returned the money, but its credit note stands. Tell your accountant.",
            ]
      return [{ id, title, cause: outcome, steps: ["acknowledge"] }]
    },
  )

const unsendable: Finder = (order) => {
  if (awaitsDecision(order))
    return [
      {
        id: "refunded",
        title: "Refunded in full before it was sent",
        cause: "There is nothing to pick, unless you say that it still goes.",
        steps: [isDispatched(order) ? "drop-unsent" : "cancel", "send-anyway"],
      },
    ]
  if (order.state.cancelled || isDispatched(order) || hasGoodsToSend(order)) return []
  if (carriesAdditions(order)) return []
  return [
    {
      id: "empty",
      title: "There is nothing left to send",
      cause: "Every item is missing.",
      steps: ["cancel"],
    },
  ]
}

const missedDelivery: Finder = (order) => {
  const missed = missedDeliveryOf(order)
  if (!missed || isJoined(order)) return []
  const why = [MISSED_REASONS[missed.reason].label, missed.note].filter(Boolean).join(": ")
  return [
    {
      id: `missed-${Date.parse(missed.at)}`,
      title: "The van could not deliver it",
      cause: `${why.replace(/\.$/, "")}. Under Order Details, move it to a new slot, or cancel it and say what is fit to sell.`,
      steps: [],
    },
  ]
}

/** When an order that is not paid for becomes late, give or take the hour by which London differs. */
export function lateFrom(order: Order): Date | null {
  const { dueDay, paymentAskedAt } = order.state
  if (owingPence(order) === 0) return null
  if (dueDay) return new Date(Date.parse(dueDay) + DAY_MS)
  const asked = paymentAskedAt.at(-1)
  if (!asked) return null
  const cutOff = Date.parse(order.state.slot?.closesAt ?? "") || Infinity
  return new Date(Math.min(Date.parse(asked) + DAYS_TO_PAY_A_LINK * DAY_MS, cutOff))
}

const unpaid: Finder = (order, now) => {
  const late = lateFrom(order)
  if (!late || now < late) return []
  const { dueDay, slot } = order.state
  const owing = formatPence(owingPence(order))
  const reminder: Concern["steps"] = order.head.contact.email ? ["ask-payment"] : []
  return [
    {
      id: `unpaid-${londonClock(late).day}`,
      title: dueDay ? `${owing} is overdue` : `${owing} has not been paid`,
      cause: dueDay
        ? `It was due on ${formatDate(dueDay, "prose")}.`
        : slot && now >= new Date(slot.closesAt)
          ? `The cut-off of its slot, ${formatSlot(slot)}, has passed. Its place and its goods are still reserved.`
          : `Its payment link was sent over ${DAYS_TO_PAY_A_LINK} days ago, and its goods are still reserved.`,
      pence: owingPence(order),
      steps: ["mark-paid", ...reminder, ...cancelIfUnsent(order)],
    },
  ]
}

const foundOnUpgrade: Finder = ({ state }) => {
  const found = state.credits
    .slice(state.creditsWhenChecked ?? Infinity)
    .filter(({ note }) => note === MADE_AT_STRIPE)
  if (found.length === 0 || state.acknowledged.includes("found")) return []
  return [
    {
      id: "found",
      title: `${formatPence(sum(found.map(({ pence }) => pence)))} had been refunded and not recorded`,
      cause:
        "It now has a credit note. What it was for is not known, so take care not to refund the same goods again.",
      steps: ["acknowledge"],
    },
  ]
}

export function concernsOf(order: Order, now = new Date()): Concern[] {
  if (order.sale.source === "demo") return []
  return [
    fault,
    debt,
    disputes,
    stockConcerns,
    unsendable,
    missedDelivery,
    leftBehind,
    problemConcerns,
    unpaid,
    foundOnUpgrade,
  ].flatMap((find) => find(order, now))
}
