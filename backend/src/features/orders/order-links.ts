import { signed } from "#platform/signing"
import type { Order } from "./rules/order"

/** Goes in the links of an order's e-mails. Those that went to a mistaken address stop working. */
export function orderKey({ id, state }: Order): string {
  return signed(state.emailChanges ? `order:${id}:${state.emailChanges}` : `order:${id}`)
}

export function signedPathOf(order: Order): string {
  return `/order-confirmation/${order.id}?key=${orderKey(order)}`
}
