import { setTimeout } from "node:timers/promises"
import type { MedusaContainer } from "@medusajs/framework/types"
import type { PaymentOutcome } from "#contracts/checkout/payment"
import { keepGoing } from "#platform/keep-going"
import { notFound } from "#platform/refusal"
import { findCheckoutOfPage, readStatus } from "./checkout-rows"
import { settleCheckout } from "./settle-checkout"

// An order is usually made within this, and the shopper then goes straight to it.
const FIRST_WAIT_MS = 600
const WATCHING_WAIT_MS = 5000
const LOOK_AGAIN_MS = 150

/** The shopper is back from the payment page. On a busy day they hear of their payment before its order is made. */
export async function comeBack(
  container: MedusaContainer,
  pageId: string,
  { isWatching }: { isWatching: boolean },
): Promise<PaymentOutcome> {
  const checkout = await findCheckoutOfPage(container, pageId)
  if (!checkout) throw notFound("Could not find your order")
  const settling = settleCheckout(container, checkout)
  void keepGoing(container, `settle checkout ${checkout.id}`, settling)
  for (let waitMs = isWatching ? WATCHING_WAIT_MS : FIRST_WAIT_MS; ; waitMs = LOOK_AGAIN_MS) {
    const settled = await Promise.race([settling, setTimeout(waitMs)])
    if (settled) {
      // What Stripe said is for staff.
      const { interrupted, failure, ...outcome } = settled
      return outcome
    }
    const status = await readStatus(container, checkout.id)
    if (status === "placing" || status === "placed") return { status: "received" }
  }
}
