import type { MedusaContainer } from "@medusajs/framework/types"
import { fullName } from "#contracts/catalogue/naming"
import { type OrderSnapshot, snapshotOf } from "#contracts/checkout/order-snapshot"
import { formatSlot } from "#contracts/delivery/slot"
import { allowanceOf, limitWording, objectionsTo, type OpenOrder } from "#features/cart"
import { catchUpOnPacks, productIndex } from "#features/catalogue"
import { type CheckoutRecord, goodsOf, inPlacingTurn, type Placement } from "#features/checkout"
import { arrivalOf, momentOf } from "#features/delivery"
import { openToAdditions } from "../additions/first-order"
import { readOrder } from "../ledger"
import { addHeldPage } from "../new-order"
import { withOrderLock } from "../order-lock"
import { findOrderOfSale, storeOrder } from "./store-order"
import { Unavailable } from "./unavailable"

function findShortage({ lines }: OrderSnapshot): string | undefined {
  const held = new Map(lines.map(({ packId, quantity }) => [packId, quantity]))
  for (const line of lines) {
    const [{ packId, quantity }, name] = [line, fullName(line)]
    const found = productIndex.pack(packId)
    if (!found) return `${name} was taken off sale while you were paying.`
    if (found.pack.stock === 0 && found.entry.record.recalls?.length)
      return `${name} was recalled while you were paying.`
    if (found.pack.stock === 0) return `${name} sold out while you were paying.`
    const { most, orderLimit } = allowanceOf(found, held)
    if (quantity <= most) continue
    return orderLimit === null
      ? `Only ${most} of ${name} remained by the time you paid.`
      : `${limitWording(found, orderLimit)}. That changed while you were paying.`
  }
  return undefined
}

/** Another addition, or a new slot, may have come while they were paying. */
function findObjection(first: OpenOrder, snapshot: OrderSnapshot): string | undefined {
  const lines = snapshot.lines.flatMap(({ packId, quantity }) => {
    const found = productIndex.pack(packId)
    return found ? { ...found, quantity } : []
  })
  return objectionsTo(first, lines)[0]?.message
}

function wordingOf({ lack }: Unavailable): string {
  switch (lack.of) {
    case "stock":
      return `${fullName(lack.line)} sold out while you were paying.`
    case "date":
      return `${fullName(lack.line)} sold out at the date shown while you were paying.`
    case "points":
      return "Your reward points changed while you were paying."
    case "code":
      return "A promo code on your order was used up while you were paying."
  }
}

async function makeOrder(
  container: MedusaContainer,
  checkout: CheckoutRecord,
  snapshot: OrderSnapshot,
  first?: OpenOrder,
): Promise<Placement> {
  await catchUpOnPacks(
    container,
    snapshot.lines.map(({ packId }) => packId),
  )
  const shortage = findShortage(snapshot) ?? (first && findObjection(first, snapshot))
  if (shortage) return { refusal: shortage }
  const delivery = first?.delivery ?? snapshot.delivery
  const { slot } = delivery
  if (slot && momentOf(slot.day, slot.from) < new Date())
    return {
      refusal: `Your slot, ${formatSlot(slot)}, had begun by the time we had your payment.`,
    }
  try {
    const orderId = await storeOrder(container, {
      ...{ source: "checkout", saleId: checkout.id, snapshot, goods: goodsOf(checkout) },
      ...{ cartId: checkout.cart_id, accountId: checkout.account_id },
      customerId: checkout.customer_id,
      arrival: arrivalOf({ ...snapshot, delivery }, new Date()),
      addTerms: (order) => addHeldPage(order, checkout.page_id),
    })
    return { orderId }
  } catch (error) {
    if (error instanceof Unavailable) return { refusal: wordingOf(error) }
    throw error
  }
}

/** Makes a paid checkout's order, once. The card is only held until the order is followed. */
export async function placeCheckout(
  container: MedusaContainer,
  checkout: CheckoutRecord,
): Promise<Placement> {
  const made = await findOrderOfSale(container, checkout.id)
  if (made) return { orderId: made }
  const snapshot = snapshotOf(checkout)
  const { addsTo, lines } = snapshot
  return inPlacingTurn(container, lines, () => {
    if (!addsTo) return makeOrder(container, checkout, snapshot)
    // Under the first order's lock, so whoever next picks, sends or cancels that sees the addition.
    return withOrderLock(container, addsTo, async (container) => {
      const open = await openToAdditions(container, await readOrder(container, addsTo))
      if (typeof open === "string") return { refusal: `${open} Nothing more can be added to it.` }
      return makeOrder(container, checkout, snapshot, open)
    })
  })
}
