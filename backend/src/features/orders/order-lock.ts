import type { MedusaContainer } from "@medusajs/framework/types"
import { withLock } from "#platform/locks"

/** Refunding, cancelling and writing up an order take turns. Never take a cart's lock inside it. */
export function withOrderLock<Result>(
  container: MedusaContainer,
  orderId: string,
  work: () => Promise<Result>,
): Promise<Result> {
  return withLock(container, `order-books:${orderId}`, work)
}
