import type { MedusaContainer } from "@medusajs/framework/types"
import type { CartChangeResult } from "#contracts/cart/cart"
import type { OrderLink, OwnAdditions } from "#contracts/orders/additions"
import { setAddsTo } from "#features/cart"
import { invalid, notFound } from "#platform/refusal"
import { type Claim, isClaimed } from "../claims"
import { readOrder } from "../ledger"
import { signedPathOf } from "../order-links"
import { isJoined, whyNoMore } from "../rules/additions"
import { isDispatched } from "../rules/goods"
import { isInvoiced } from "../rules/money"
import type { Order } from "../rules/order"
import { addsToOf, openToAdditions } from "./first-order"

const UNPROVEN = "To add to this order, use the link in its confirmation e-mail."

/** Whoever has one of these orders has any other whose e-mails go to the same address. */
function reaches(order: Order, other: Order, claim: Claim): boolean {
  const { email } = order.head.contact
  const isSameReader = email !== "" && email === other.head.contact.email
  return isClaimed(other, claim) || (isSameReader && isClaimed(order, claim))
}

function noteOn(addition: Order): string {
  if (addition.state.cancelled) return "Cancelled"
  if (!isJoined(addition)) return isDispatched(addition) ? "Sent separately" : "Not sent yet"
  if (isDispatched(addition)) return "Sent with this order"
  const isPaid = isInvoiced(addition) || addition.sale.source === "checkout"
  return isPaid ? "Comes with this order" : "Comes with this order once it is paid for"
}

export function ownAdditionsOf(order: Order, claim: Claim): OwnAdditions {
  const [first, claimed] = [order.first ?? order, isClaimed(order, claim)]
  const linkTo = (other: Order, note: string): OrderLink => ({
    ...{ number: other.number, note },
    path: reaches(order, other, claim) ? signedPathOf(other) : `/order-confirmation/${other.id}`,
  })
  return {
    first: claimed && order.first ? linkTo(first, "") : null,
    isJoined: isJoined(order),
    additions: claimed ? order.additions.map((one) => linkTo(one, noteOn(one))) : [],
    whyNoMore: reaches(order, first, claim) ? whyNoMore(first) : UNPROVEN,
  }
}

/** From now on the cart is for this order, or for the one that this was added to. */
export async function startAdding(
  container: MedusaContainer,
  orderId: string,
  claim: Claim,
  cartId: string | null,
): Promise<CartChangeResult> {
  const order = await readOrder(container, orderId)
  const first = order.first ?? order
  if (!reaches(order, first, claim)) throw notFound("Order not found")
  const open = await openToAdditions(container, first)
  if (typeof open === "string") throw invalid(open)
  return setAddsTo(container, cartId, addsToOf(first))
}
