import type { MedusaContainer } from "@medusajs/framework/types"
import { ContainerRegistrationKeys, Modules } from "@medusajs/framework/utils"
import { capturePaymentWorkflow } from "@medusajs/medusa/core-flows"
import { NO_CHOICES } from "#contracts/cart/stored-cart"
import { snapshotOf } from "#contracts/checkout/order-snapshot"
import { orderNumber } from "#contracts/orders/order"
import { writeCart } from "#features/cart"
import { letterhead, queueMail } from "#features/mail"
import { stripeFailureOf } from "#medusa/providers/stripe/failures"
import { namePayment } from "#medusa/providers/stripe/payment-page"
import { readStoredCart } from "#medusa/tables/carts"
import { readHeldPayment } from "#medusa/tables/payments"
import type { Holding } from "#platform/locks"
import type { CheckoutRecord } from "./module"
import { unplacedMail } from "./rules/checkout-mails"

/** Takes what was bought out of the shopper's cart, with the address and codes used for it. */
export async function clearBoughtLines(
  container: Holding<"shopper-cart">,
  checkout: CheckoutRecord,
): Promise<void> {
  const cart = await readStoredCart(container, checkout.cart_id)
  if (!cart.id) return
  const quantities = new Map(snapshotOf(checkout).lines.map(({ packId }) => [packId, 0]))
  await writeCart(container, cart, { quantities, choices: NO_CHOICES })
}

export async function capturePayment(
  container: MedusaContainer,
  checkout: CheckoutRecord,
): Promise<void> {
  const payment = await readHeldPayment(container, checkout.order_id)
  if (!payment) return
  await namePayment(payment.intentId, orderNumber(payment.displayId)).catch((error: unknown) => {
    const failure = stripeFailureOf(error)
    if (!failure?.refused) throw error
    // The money matters more than its label.
    container
      .resolve(ContainerRegistrationKeys.LOGGER)
      .warn(`Payment ${payment.id} was not given its order's number: ${failure.cause}`)
  })
  // Medusa notes a capture before it calls Stripe, and one left by a crash would block this one.
  if (payment.unconfirmedCaptures.length > 0) {
    await container.resolve(Modules.PAYMENT).deleteCaptures(payment.unconfirmedCaptures)
  }
  await capturePaymentWorkflow(container).run({ input: { payment_id: payment.id } })
}

/** The shopper may have closed the tab as soon as they paid. */
export async function tellOfRefusal(
  container: MedusaContainer,
  checkout: CheckoutRecord,
): Promise<void> {
  const snapshot = snapshotOf(checkout)
  if (!snapshot.details.email) return
  const facts = { ...letterhead(), snapshot }
  await queueMail(container, {
    key: `unplaced:${checkout.id}`,
    to: snapshot.details.email,
    message: unplacedMail(facts, checkout.refusal ?? ""),
  })
}
