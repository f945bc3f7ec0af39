import type { MedusaContainer } from "@medusajs/framework/types"
import { withLock } from "#platform/locks"

/** Changing a cart, paying for it and turning it into an order all take turns under this lock. */
export function withCartLock<Result>(
  container: MedusaContainer,
  cartId: string | null,
  work: () => Promise<Result>,
): Promise<Result> {
  return cartId ? withLock(container, `shopper-cart:${cartId}`, work) : work()
}
