import type { MedusaContainer } from "@medusajs/framework/types"
import type { SignedIn } from "#contracts/accounts/account"
import type { CartChangeResult } from "#contracts/cart/cart"
import { changeLines } from "#features/cart"
import { productIndex } from "#features/catalogue"
import { type PlacedOrder, readPlacedOrder } from "#medusa/tables/placed-order"
import { catchUp } from "#platform/mirrors"
import { invalid, notFound } from "#platform/refusal"
import { cancelOrder } from "./cancel-order"
import { ownsOrder } from "./own-orders"
import { changeOrderMoney } from "./refund-order"

async function readOwnOrder(
  container: MedusaContainer,
  shopper: SignedIn,
  orderId: string,
): Promise<PlacedOrder> {
  const order =
    (await ownsOrder(container, shopper, orderId)) && (await readPlacedOrder(container, orderId))
  if (!order) throw notFound("Order not found")
  return order
}

export async function buyAgain(
  container: MedusaContainer,
  shopper: SignedIn,
  orderId: string,
): Promise<CartChangeResult> {
  const { lines } = (await readOwnOrder(container, shopper, orderId)).snapshot
  await catchUp()
  const gone = lines.filter(({ packId }) => !productIndex.pack(packId))
  const changes = lines
    .filter((line) => !gone.includes(line))
    .map(({ packId, quantity }) => ({ action: "add" as const, packId, quantity }))
  const result = await changeLines(container, shopper.cartId, changes)
  return {
    ...result,
    refusals: [...gone.map(({ name }) => `${name} is no longer sold.`), ...result.refusals],
  }
}

export async function cancelOwnOrder(
  container: MedusaContainer,
  shopper: SignedIn,
  orderId: string,
): Promise<void> {
  await readOwnOrder(container, shopper, orderId)
  await changeOrderMoney(container, orderId, undefined, async (container, order) => {
    if (!order || order.status === "Cancelled") return
    if (order.dispatched)
      throw invalid(
        "This order has been dispatched, so it can no longer be cancelled here. Please contact us.",
      )
    await cancelOrder(container, order)
  })
}
