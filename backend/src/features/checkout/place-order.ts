import type { MedusaContainer } from "@medusajs/framework/types"
import { ContainerRegistrationKeys, MedusaError } from "@medusajs/framework/utils"
import { fullName } from "#contracts/catalogue/naming"
import { snapshotOf } from "#contracts/checkout/order-snapshot"
import { formatSlot } from "#contracts/delivery/slot"
import { takePoints } from "#features/accounts"
import { allowanceOf, limitWording, objectionsTo, type OpenOrder } from "#features/cart"
import { productIndex } from "#features/catalogue"
import { arrivalOf, momentOf } from "#features/delivery"
import { claimStock, releaseStock } from "#features/stock"
import { completeCart } from "#medusa/complete-cart"
import { recoverInterruptedOrder } from "#medusa/tables/interrupted-order"
import { describeError } from "#platform/describe-error"
import { withLock } from "#platform/locks"
import { catchUp } from "#platform/mirrors"
import { registrationPoint } from "#platform/registration-point"
import { setCodesCounted } from "./code-uses"
import type { CheckoutRecord } from "./module"

/** `isVoid` is for an order that was cancelled as it was made. */
export type Placement = { orderId: string; isVoid?: boolean } | { refusal: string }

export interface Joining {
  checkout: CheckoutRecord
  /** The order that an earlier try made, before it was cut short. */
  recovered: string | null
  make: (first: OpenOrder) => Promise<Placement>
}

/** Makes an addition under its first order's lock, if that can still be added to. */
export const joinFirstOrder = registrationPoint<
  [container: MedusaContainer, firstId: string, joining: Joining],
  Placement
>()

// Medusa's verdicts on the cart itself. Any other error may pass, so the order is tried again.
const FINAL: string[] = [
  MedusaError.Types.NOT_ALLOWED,
  MedusaError.Types.INVALID_DATA,
  MedusaError.Types.NOT_FOUND,
]

async function findShortage(
  container: MedusaContainer,
  checkout: CheckoutRecord,
): Promise<string | null> {
  await catchUp()
  const { lines } = snapshotOf(checkout)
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
  return null
}

/**
 * Orders take turns across the whole shop: the work is bound by the processor anyway, and the last
 * unit or use of a code then has exactly one taker.
 */
export function inPlacingTurn<Result>(
  container: MedusaContainer,
  work: () => Promise<Result>,
): Promise<Result> {
  return withLock(container, "place-order", work)
}

/** Another addition, or a new slot, may have come while they were paying. */
function findObjection(first: OpenOrder, checkout: CheckoutRecord): string | undefined {
  const lines = snapshotOf(checkout).lines.flatMap(({ packId, quantity }) => {
    const found = productIndex.pack(packId)
    return found ? { ...found, quantity } : []
  })
  return objectionsTo(first, lines)[0]?.message
}

async function makeOrder(
  container: MedusaContainer,
  checkout: CheckoutRecord,
  first?: OpenOrder,
): Promise<Placement> {
  // An earlier try may have claimed its stock, which would now look like another order's.
  await releaseStock(container, checkout.id)
  const shortage =
    (await findShortage(container, checkout)) ?? (first && findObjection(first, checkout))
  if (shortage) return { refusal: shortage }
  const { lines, delivery: bought } = snapshotOf(checkout)
  const delivery = first?.delivery ?? bought
  const { slot } = delivery
  if (slot && momentOf(slot.day, slot.from) < new Date())
    return {
      refusal: `Your slot, ${formatSlot(slot)}, had begun by the time we had your payment.`,
    }
  const sale = { saleId: checkout.id, arrival: arrivalOf({ delivery, lines }, new Date()) }
  const unfit = await claimStock(container, sale, lines)
  if (unfit)
    return { refusal: `${fullName(unfit)} sold out at the date shown while you were paying.` }
  const purchase = { saleId: checkout.id, accountId: checkout.account_id }
  if (!(await takePoints(container, purchase, snapshotOf(checkout).points.spent)))
    return { refusal: "Your reward points changed while you were paying." }
  try {
    await setCodesCounted(container, checkout, true)
    return { orderId: await completeCart(container, checkout.order_cart_id) }
  } catch (error) {
    if (!MedusaError.isMedusaError(error) || !FINAL.includes(error.type)) throw error
    const cause = describeError(error)
    container
      .resolve(ContainerRegistrationKeys.LOGGER)
      .warn(`Checkout ${checkout.id} was refused: ${cause}`)
    return {
      refusal: /promotion|budget/i.test(cause)
        ? "A promo code on your order was used up while you were paying."
        : "Something in your cart stopped being available while you were paying.",
    }
  }
}

/** Makes the order and reserves its stock. */
export function placeOrder(
  container: MedusaContainer,
  checkout: CheckoutRecord,
): Promise<Placement> {
  return inPlacingTurn(container, async () => {
    const recovered = await recoverInterruptedOrder(container, checkout)
    const make = (first?: OpenOrder): Promise<Placement> => makeOrder(container, checkout, first)
    const { addsTo } = snapshotOf(checkout)
    if (addsTo) return joinFirstOrder(container, addsTo, { checkout, recovered, make })
    return recovered ? { orderId: recovered } : make()
  })
}
