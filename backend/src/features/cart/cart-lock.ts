import type { MedusaContainer } from "@medusajs/framework/types"
import { withLock } from "#platform/locks"
import { registrationPoint } from "#platform/registration-point"

/** Changing a cart, paying for it and turning it into an order all take turns under this lock. */
export function withCartLock<Result>(
  container: MedusaContainer,
  cartId: string | null,
  work: () => Promise<Result>,
): Promise<Result> {
  return cartId ? withLock(container, `shopper-cart:${cartId}`, work) : work()
}

/** A payment page must not outlive the cart that it was opened for. Says if one had been paid. */
export const closePaymentPages = registrationPoint<
  [container: MedusaContainer, cartId: string | null],
  { orderId: string | null }
>()
