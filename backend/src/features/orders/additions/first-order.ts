import type { MedusaContainer } from "@medusajs/framework/types"
import type { AddsTo } from "#contracts/cart/stored-cart"
import type { FirstOrder, OpenOrder } from "#features/cart"
import { deliveryOptions, readEveryOption } from "#features/delivery"
import { takesLivePayments } from "#platform/environment"
import { isSameSecret } from "#platform/signing"
import { expectedArrival } from "../arrival"
import { readOrders } from "../ledger"
import { orderKey, signedPathOf } from "../order-links"
import { whyNoMore, withAdditions } from "../rules/additions"
import { sendableFrom, unitsToSend } from "../rules/goods"
import type { Order } from "../rules/order"

export function addsToOf(first: Order): AddsTo {
  return { orderId: first.id, number: first.number, key: orderKey(first) }
}

/** Its terms, or a sentence on why it takes no more. */
export async function openToAdditions(
  container: MedusaContainer,
  first: Order,
): Promise<OpenOrder | string> {
  const { id, number, sale, state, head } = first
  const closed = whyNoMore(first)
  if (closed) return closed
  if (sale.pretend && takesLivePayments()) return `Order ${number} was a test order.`
  // An option that has been switched off still takes the orders that it has.
  const isIts = (option: { id: string }): boolean => option.id === sale.delivery.optionId
  const option = deliveryOptions().find(isIts) ?? (await readEveryOption(container)).find(isIts)
  if (!option) return `${sale.delivery.name}, which order ${number} goes by, is no longer offered.`
  const { billing: _billing, ...details } = head.contact
  return {
    ...{ id, number, details, option },
    delivery: { ...sale.delivery, slot: state.slot },
    sendableFrom: sendableFrom(first),
    estimate: state.slot ? null : expectedArrival(first),
    lines: withAdditions(first).flatMap((order) =>
      order.state.lines
        .map((line) => ({ ...line, quantity: unitsToSend(order, line) }))
        .filter(({ quantity }) => quantity > 0),
    ),
  }
}

/** For the cart that holds this. */
export async function readFirstOf(
  container: MedusaContainer,
  { orderId, number, key }: AddsTo,
): Promise<FirstOrder> {
  const [first] = await readOrders(container, [orderId])
  if (!first || !isSameSecret(key, orderKey(first))) {
    const closed = `Your link to order ${number} no longer works.`
    return { number, path: `/order-confirmation/${orderId}`, closed, open: null }
  }
  const [open, path] = [await openToAdditions(container, first), signedPathOf(first)]
  return typeof open === "string"
    ? { number, path, closed: open, open: null }
    : { number, path, closed: null, open }
}
