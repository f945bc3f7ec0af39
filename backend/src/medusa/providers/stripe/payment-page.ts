import type Stripe from "stripe"
import { stripe } from "./client"
import { isUnknownToStripe } from "./failures"
import { pageParams } from "./page-params"
import type { PageRequest } from "./payment-data"

/** `held` is money authorised on the card but not taken. `released` is a hold given back. */
export type PageState =
  | { status: "open" | "expired" | "processing" }
  | { status: "held" | "taken" | "released"; intentId: string; pence: number }

const BY_INTENT: Partial<Record<Stripe.PaymentIntent.Status, "held" | "taken" | "released">> = {
  requires_capture: "held",
  succeeded: "taken",
  canceled: "released",
}

export async function openPage(
  request: PageRequest,
  pence: number,
): Promise<{ pageId: string; pageUrl: string; expiresAt: number }> {
  const page = await stripe().checkout.sessions.create(pageParams(request, pence))
  return { pageId: page.id, pageUrl: page.url ?? "", expiresAt: page.expires_at }
}

function stateOf(intent: Stripe.PaymentIntent): PageState {
  const status = BY_INTENT[intent.status]
  return status
    ? { status, intentId: intent.id, pence: intent.amount_received || intent.amount }
    : { status: "processing" }
}

export async function readPage(pageId: string): Promise<PageState> {
  const page = await stripe().checkout.sessions.retrieve(pageId, { expand: ["payment_intent"] })
  if (page.status !== "complete") return { status: page.status === "expired" ? "expired" : "open" }
  const intent = page.payment_intent
  if (!intent || typeof intent === "string") return { status: "processing" }
  return stateOf(intent)
}

/**
 * Makes a change and reports where the page then stands. If the call fails, it is the page's state
 * that decides: the shopper may have got there first, or only Stripe's reply may have been lost.
 */
async function changeFrom(
  pageId: string,
  from: PageState["status"],
  change: (state: PageState) => Promise<unknown>,
): Promise<PageState> {
  const before = await readPage(pageId)
  if (before.status !== from) return before
  const failure = await change(before).then(
    () => null,
    (error: unknown) => error,
  )
  const after = await readPage(pageId)
  if (after.status === from)
    throw failure instanceof Error ? failure : new Error("Stripe changed nothing")
  return after
}

function intentOf(state: PageState): string {
  return "intentId" in state ? state.intentId : ""
}

/** Stops the page from being paid, unless it has been paid already. */
export function expirePage(pageId: string): Promise<PageState> {
  return changeFrom(pageId, "open", () => stripe().checkout.sessions.expire(pageId))
}

/** For a page that has just been read as held. As in `changeFrom`, its state decides after a failure. */
export function takeHold(pageId: string, intentId: string): Promise<PageState> {
  return stripe()
    .paymentIntents.capture(intentId)
    .then(stateOf, async (failure: unknown) => {
      const after = await readPage(pageId)
      if (after.status === "held") throw failure
      return after
    })
}

export function releaseHold(pageId: string): Promise<PageState> {
  return changeFrom(pageId, "held", (state) => stripe().paymentIntents.cancel(intentOf(state)))
}

/** The order has no number until it is paid for, so the page could not carry it. */
export async function namePayment(intentId: string, orderNumber: string): Promise<void> {
  await stripe().paymentIntents.update(intentId, {
    description: `Order ${orderNumber}`,
    metadata: { order_number: orderNumber },
  })
}

/** A page opened under another key, or on the stand-in, can never be paid now. */
export function expiredIfUnknown(error: unknown): PageState {
  if (isUnknownToStripe(error)) return { status: "expired" }
  throw error
}
