import { type Holding, lockFor } from "#platform/locks"
import { registrationPoint } from "#platform/registration-point"

/** Changing a cart, paying for it and turning it into an order all take turns under this lock. */
export const withCartLock = lockFor("shopper-cart")

/** A payment page must not outlive the cart that it was opened for. Says if one had been paid. */
export const closePaymentPages = registrationPoint<
  [container: Holding<"shopper-cart">, cartId: string | null],
  { orderId: string | null }
>()
