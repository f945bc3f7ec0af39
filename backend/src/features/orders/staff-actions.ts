import type { MedusaContainer } from "@medusajs/framework/types"
import { fullName } from "#contracts/catalogue/naming"
import {
  DEFAULT_DAYS_TO_PAY,
  ORDER_STEPS,
  type OrderStep,
  type ShopPayment,
} from "#contracts/orders/steps"
import { inPlacingTurn } from "#features/checkout"
import { stripeFailureOf } from "#medusa/providers/stripe/failures"
import { findShortLine } from "#medusa/tables/order-stock"
import type { Holding } from "#platform/locks"
import { invalid, notFound, Refusal } from "#platform/refusal"
import { rejoin } from "./actions/additions"
import { cancel } from "./actions/cancel"
import { changed, lineOfPack, refuseSeeded } from "./actions/checks"
import { askPayment, markPaid, putOnAccount } from "./actions/payments"
import { closeReturns, markRepaid, refundAgain } from "./actions/refunds"
import {
  refundUnreplaced,
  removeRecalled,
  unpackSpoilt,
  waivePromises,
} from "./actions/unfit-goods"
import { decide } from "./actions/update"
import { type Action, type Asker, changeOrder } from "./change-order"
import { settlePaymentPage } from "./follow/payment-page"
import { readOrder } from "./ledger"
import { concernsOf } from "./rules/concerns"
import { isDispatched, unitsToPack } from "./rules/goods"
import { openDispute } from "./rules/money"
import type { Order } from "./rules/order"

/** For anything but a change of status, which a demo order allows. */
export function changeRealOrder(
  container: MedusaContainer,
  id: string,
  asker: Asker,
  action: Action,
): Promise<Order> {
  return changeOrder(container, id, asker, (order, container) => {
    refuseSeeded(order)
    return action(order, container)
  })
}

/** Closes any payment page first, so that the customer cannot pay twice. */
export async function takeShopPayment(
  container: Holding<"order-books">,
  order: Order,
  method: ShopPayment,
  shownPence?: number,
): Promise<void> {
  await settlePaymentPage(container, order, true).catch((error: unknown) => {
    if (!stripeFailureOf(error)) throw error
  })
  markPaid(order, method, shownPence)
}

/** Its goods have been on sale since it was refunded. */
async function sendAnyway(order: Order, container: MedusaContainer): Promise<void> {
  decide(order, true)
  const lines = order.state.lines.map((line) => ({ ...line, units: unitsToPack(order, line) }))
  const short = await findShortLine(container, lines)
  if (short)
    throw invalid(
      `There is no longer enough ${fullName(lineOfPack(order, short))} in stock to send this order.`,
    )
}

/** These do nothing but ask, so they have not worked until the answer comes. */
const WAIT_FOR_FOLLOWERS = ["try-again", "check-stripe", "accept-dispute"]

interface Shown {
  pence?: number
  concernId?: string
}

function stepsFor({ pence: shownPence, concernId }: Shown): Record<OrderStep, Action> {
  return {
    "try-again": () => undefined,
    "check-stripe": ({ progress }) => void (progress.unread = true),
    "skip-medusa": ({ progress, entries }) => {
      if (progress.fault?.part === "medusa") progress.copied = entries.length
    },
    "refund-again": (order) => refundAgain(order, shownPence),
    "mark-repaid": (order) => markRepaid(order, shownPence),
    "close-returns": closeReturns,
    "send-anyway": sendAnyway,
    "drop-unsent": (order) => decide(order, false),
    cancel: (order) => {
      if (isDispatched(order) && !order.state.cancelled)
        throw changed(
          "This order has been dispatched. Cancel it under Order Details, and say what came back.",
        )
      cancel(order, "staff")
    },
    "accept-dispute": (order) => {
      const dispute = openDispute(order)
      if (!dispute) throw changed("This order has no open dispute.")
      if (!dispute.accepted) order.add({ kind: "disputeAccepted", disputeId: dispute.disputeId })
      order.progress.unread = true
    },
    "remove-recalled": (order) => removeRecalled(order, concernId),
    "unpack-spoilt": unpackSpoilt,
    "went-with-first": rejoin,
    "send-other-stock": waivePromises,
    acknowledge: (order) => {
      for (const { id, steps } of concernsOf(order))
        if (steps.includes("acknowledge")) order.add({ kind: "acknowledged", concernId: id })
    },
    "ask-payment": askPayment,
    "put-on-account": (order) => putOnAccount(order, DEFAULT_DAYS_TO_PAY),
  }
}

export async function takeStep(
  container: MedusaContainer,
  id: string,
  step: string,
  { pence, concernId, ...asker }: Asker & Shown,
): Promise<Order> {
  if (!Object.hasOwn(ORDER_STEPS, step)) throw notFound("An order has no such step")
  const take = (): Promise<Order> =>
    changeRealOrder(container, id, asker, stepsFor({ pence, concernId })[step as OrderStep])
  const takeInTurn = async (): Promise<Order> =>
    inPlacingTurn(container, (await readOrder(container, id)).state.lines, take)
  const order = await (step === "send-anyway" ? takeInTurn() : take())
  const { fault } = order.progress
  if (step === "remove-recalled" && !fault)
    return changeRealOrder(container, id, { ...asker, key: undefined }, refundUnreplaced)
  if (fault && WAIT_FOR_FOLLOWERS.includes(step))
    throw new Refusal({
      code: "unavailable",
      message: `${fault.cause}. The shop has your request, and keeps trying.`,
    })
  return order
}
