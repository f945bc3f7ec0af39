import type { MedusaContainer } from "@medusajs/framework/types"
import { ContainerRegistrationKeys } from "@medusajs/framework/utils"
import type { PaymentOutcome } from "#contracts/checkout/payment"
import { withCartLock } from "#features/cart"
import { type StripeFailure, stripeFailureOf } from "#medusa/providers/stripe/failures"
import {
  expiredIfUnknown,
  expirePage,
  readPage,
  releaseHold,
} from "#medusa/providers/stripe/payment-page"
import { describeError } from "#platform/describe-error"
import type { Holding } from "#platform/locks"
import { registrationPoint } from "#platform/registration-point"
import {
  findCheckoutOfPage,
  moveOn,
  type Progress,
  readCheckout,
  readUnfinished,
} from "./checkout-rows"
import { clearBoughtLines, tellOfRefusal } from "./finish-order"
import type { CheckoutRecord } from "./module"
import { checkStripe, reportRefusal } from "./stripe-fault"

export type Placement = { orderId: string } | { refusal: string }

/** Makes the order with its ledger and stock, or finds the one that an earlier try made. */
export const placeOrder = registrationPoint<
  [container: MedusaContainer, checkout: CheckoutRecord],
  Placement
>()

/** Has a new order's ledger take the money. It runs again after a crash. */
export const afterPlacing = registrationPoint<
  [container: MedusaContainer, orderId: string],
  unknown
>()

// A page about to expire would not leave time to type a card.
export const LEAST_PAGE_LIFE_MS = 10 * 60 * 1000

/** Does the work that a status calls for. Each is safe to do again after a crash. */
async function step(
  container: Holding<"shopper-cart">,
  checkout: CheckoutRecord,
  expire: boolean,
): Promise<Progress | null> {
  const { page_id: pageId } = checkout
  switch (checkout.status) {
    case "open": {
      if (!pageId) return { status: "placing" }
      const page = await (expire ? expirePage(pageId) : readPage(pageId)).catch(expiredIfUnknown)
      if (page.status === "held" || page.status === "taken") return { status: "placing" }
      if (page.status === "open" || page.status === "processing") return null
      return { status: "expired" }
    }
    case "placing": {
      const placed = await placeOrder(container, checkout)
      if ("refusal" in placed) return { status: "refusing", refusal: placed.refusal }
      await clearBoughtLines(container, checkout, placed.orderId)
      return { status: "placed", order_id: placed.orderId }
    }
    case "placed":
      await afterPlacing(container, checkout.order_id ?? "")
      return { status: "recorded" }
    case "refusing":
      if (pageId) {
        await releaseHold(pageId)
        await tellOfRefusal(container, checkout)
      }
      return { status: "refused" }
    default:
      return null
  }
}

function outcomeOf(
  { status, order_id: orderId, refusal }: CheckoutRecord,
  interrupted: boolean,
): PaymentOutcome {
  if (status === "recorded" && orderId) return { status: "ordered", orderId }
  if (refusal) return { status: "refused", reason: refusal }
  if (interrupted) return { status: "pending" }
  return { status: status === "expired" ? "expired" : "unpaid" }
}

export type Settlement = PaymentOutcome & {
  /** Stripe or the database failed on the way, and there is more to do. */
  interrupted: boolean
  /** If it was Stripe. */
  failure: StripeFailure | null
}

/** Takes a checkout as far as it can go now. */
export async function settleUnderLock(
  container: Holding<"shopper-cart">,
  id: string,
  expire = false,
): Promise<Settlement> {
  let checkout = await readCheckout(container, id)
  let interrupted = false
  let failure: StripeFailure | null = null
  try {
    for (let progress; (progress = await step(container, checkout, expire));) {
      checkout = await moveOn(container, checkout, progress)
    }
  } catch (error) {
    interrupted = true
    failure = stripeFailureOf(error)
    const logger = container.resolve(ContainerRegistrationKeys.LOGGER)
    logger.warn(
      `Checkout ${id} stopped at "${checkout.status}" and will be tried again: ${failure?.cause ?? describeError(error)}`,
    )
    if (failure?.isOfKey) await checkStripe(container)
    if (failure?.refused) await reportRefusal(container, failure)
  }
  return { ...outcomeOf(checkout, interrupted), interrupted, failure }
}

/** The webhook, the return page and the sweep all come here, so whichever is first makes the order. */
export function settleCheckout(
  container: MedusaContainer,
  { id, cart_id: cartId }: Pick<CheckoutRecord, "id" | "cart_id">,
): Promise<Settlement> {
  return withCartLock(container, cartId, (container) => settleUnderLock(container, id))
}

interface Closing {
  /** A page turned out to have been paid. */
  orderId: string | null
  /** A page may still be payable, because Stripe could not be reached. */
  stuck: boolean
  failure: StripeFailure | null
  keptPageUrl: string | null
}

/** Expires a cart's payment pages, except one for `keptTermsId`. */
export async function closeCheckouts(
  container: Holding<"shopper-cart">,
  cartId: string | null,
  keptTermsId: string | null = null,
): Promise<Closing> {
  const closing: Closing = { orderId: null, stuck: false, failure: null, keptPageUrl: null }
  if (!cartId) return closing
  for (const checkout of await readUnfinished(container, cartId)) {
    const life = (checkout.page_expires_at?.getTime() ?? 0) - Date.now()
    const keep = checkout.terms_id === keptTermsId && life > LEAST_PAGE_LIFE_MS
    const outcome = await settleUnderLock(container, checkout.id, !keep)
    if (outcome.status === "ordered" && !checkout.order_id) closing.orderId = outcome.orderId
    if (outcome.status === "unpaid" && keep) closing.keptPageUrl = checkout.page_url
    else if (outcome.status === "pending" || outcome.status === "unpaid") closing.stuck = true
    closing.failure ??= outcome.failure
  }
  return closing
}

/** Null if the payment page is not one of ours. */
export async function settlePage(
  container: MedusaContainer,
  pageId: string,
): Promise<Settlement | null> {
  const checkout = await findCheckoutOfPage(container, pageId)
  return checkout ? settleCheckout(container, checkout) : null
}
