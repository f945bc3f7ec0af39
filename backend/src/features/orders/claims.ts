import type { MedusaRequest } from "@medusajs/framework/http"
import type { MedusaContainer } from "@medusajs/framework/types"
import type { SignedIn } from "#contracts/accounts/account"
import { shopperOf } from "#features/accounts"
import { guestCartIdOf } from "#features/cart"
import { notFound } from "#platform/refusal"
import { isSameSecret } from "#platform/signing"
import { readOrder } from "./ledger"
import { orderKey } from "./order-links"
import { ownsOrder } from "./own-orders"
import type { Order } from "./rules/order"

/** What a visitor can show to prove that an order is theirs. */
export interface Claim {
  cartId: string | null
  key: string | undefined
  shopper: SignedIn | null
}

export function claimOf(req: MedusaRequest, { key }: { key?: string }): Claim {
  return { cartId: guestCartIdOf(req), key, shopper: shopperOf(req) }
}

export function isClaimed(order: Order, { cartId, key, shopper }: Claim): boolean {
  const inThisBrowser = cartId !== null && order.head.cartId === cartId
  return inThisBrowser || ownsOrder(shopper, order) || isSameSecret(key, orderKey(order))
}

export async function readClaimed(
  container: MedusaContainer,
  orderId: string,
  claim: Claim,
): Promise<Order> {
  const order = await readOrder(container, orderId)
  if (!isClaimed(order, claim)) throw notFound("Order not found")
  return order
}
