import type { MedusaContainer } from "@medusajs/framework/types"
import { type OrderSnapshot, snapshotOf } from "#contracts/checkout/order-snapshot"
import type { Sale } from "#contracts/orders/sale"
import type { CheckoutRecord } from "#features/checkout"
import { type PlacedOrder, readPlacedOrders } from "#medusa/tables/placed-orders"
import { followOrder } from "./follow/follow-order"
import { openOrders, readOrders } from "./ledger"
import { withOrderLock } from "./order-lock"
import { Order, type OrderHead } from "./rules/order"
import { toSale } from "./rules/sale"

type Origin = Pick<OrderHead, "saleId" | "cartId" | "accountId"> & { source: Sale["source"] }

/** A ledger with no entries yet. Every source of orders begins here. */
export function newOrder(
  { items, ...placed }: PlacedOrder,
  snapshot: OrderSnapshot,
  { source, ...origin }: Origin,
): Order {
  const contact = { ...snapshot.details, billing: null }
  return new Order({ ...placed, ...origin, contact, sale: toSale(snapshot, items, source) })
}

export async function readPlacedOrder(
  container: MedusaContainer,
  id: string,
): Promise<PlacedOrder> {
  const [placed] = await readPlacedOrders(container, [id])
  if (!placed) throw new Error(`Medusa has no order ${id}`)
  return placed
}

type PlacedCheckout = Pick<CheckoutRecord, "id" | "cart_id" | "account_id" | "snapshot" | "page_id">

/** Its payment page holds the money, which has yet to be taken. */
export function orderOfCheckout(placed: PlacedOrder, checkout: PlacedCheckout): Order {
  const order = newOrder(placed, snapshotOf(checkout), {
    source: "checkout",
    saleId: checkout.id,
    cartId: checkout.cart_id,
    accountId: checkout.account_id,
  })
  if (checkout.page_id) {
    const page = { pageId: checkout.page_id, pence: order.sale.breakdown.totalPence }
    order.add(
      { kind: "pageOpened", ...page, url: "", expiresAt: placed.placedAt },
      { at: placed.placedAt },
    )
  }
  return order
}

/** Opens the ledger of an order that a checkout has made, and takes its money. It can be repeated. */
export async function recordCheckout(
  container: MedusaContainer,
  checkout: CheckoutRecord,
): Promise<void> {
  const id = checkout.order_id ?? ""
  await withOrderLock(container, id, async (container) => {
    const [recorded] = await readOrders(container, [id])
    const order = recorded ?? orderOfCheckout(await readPlacedOrder(container, id), checkout)
    if (!recorded) await openOrders(container, [order])
    await followOrder(container, order)
  })
}
