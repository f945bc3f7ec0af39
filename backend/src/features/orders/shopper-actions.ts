import type { MedusaContainer } from "@medusajs/framework/types"
import type { SignedIn } from "#contracts/accounts/account"
import type { CartChangeResult } from "#contracts/cart/cart"
import { fullName } from "#contracts/catalogue/naming"
import { variantOf } from "#contracts/catalogue/pack-id"
import type { ProblemReport } from "#contracts/orders/inputs"
import { changeLines } from "#features/cart"
import { catchUpOnPacks, productIndex } from "#features/catalogue"
import { invalid, notFound } from "#platform/refusal"
import { cancel } from "./actions/cancel"
import { reportProblem } from "./actions/problems"
import { changeOrder } from "./change-order"
import { type Claim, readClaimed } from "./claims"
import { readOrder } from "./ledger"
import { ownsOrder } from "./own-orders"
import { isDispatched } from "./rules/goods"
import type { Order } from "./rules/order"

async function readOwnOrder(
  container: MedusaContainer,
  shopper: SignedIn,
  orderId: string,
): Promise<Order> {
  const order = await readOrder(container, orderId)
  if (!ownsOrder(shopper, order)) throw notFound("Order not found")
  return order
}

export async function buyAgain(
  container: MedusaContainer,
  shopper: SignedIn,
  orderId: string,
): Promise<CartChangeResult> {
  const { sale } = await readOwnOrder(container, shopper, orderId)
  // What was reduced to clear is bought again as the ordinary pack.
  const lines = sale.lines.map((line) => ({ ...line, packId: variantOf(line.packId) }))
  await catchUpOnPacks(
    container,
    lines.map(({ packId }) => packId),
  )
  const gone = lines.filter(({ packId }) => !productIndex.pack(packId))
  const changes = lines
    .filter((line) => !gone.includes(line))
    .map(({ packId, quantity }) => ({ action: "add" as const, packId, quantity }))
  const result = await changeLines(container, shopper.cartId, changes)
  return {
    ...result,
    refusals: [...gone.map((line) => `${fullName(line)} is no longer sold.`), ...result.refusals],
  }
}

export async function cancelOwnOrder(
  container: MedusaContainer,
  shopper: SignedIn,
  orderId: string,
): Promise<void> {
  await readOwnOrder(container, shopper, orderId)
  await changeOrder(container, orderId, { authorId: null }, (order) => {
    if (!order.state.cancelled && isDispatched(order))
      throw invalid(
        "This order has been dispatched, so it can no longer be cancelled here. Please contact us.",
      )
    cancel(order, "shopper")
  })
}

export async function reportOwnProblem(
  container: MedusaContainer,
  orderId: string,
  claim: Claim,
  report: ProblemReport,
): Promise<void> {
  await readClaimed(container, orderId, claim)
  await changeOrder(container, orderId, { authorId: null }, (order) => reportProblem(order, report))
}
