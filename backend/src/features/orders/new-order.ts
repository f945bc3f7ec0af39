import type { MedusaContainer } from "@medusajs/framework/types"
import { type OrderSnapshot, snapshotOf } from "#contracts/checkout/order-snapshot"
import type { Sale } from "#contracts/orders/sale"
import type { CheckoutRecord } from "#features/checkout"
import { type PlacedOrder, readPlacedOrders } from "#medusa/tables/placed-orders"
import { Order, type OrderHead } from "./rules/order"
import { toSale } from "./rules/sale"

export type Origin = Pick<OrderHead, "saleId" | "cartId" | "accountId"> & { source: Sale["source"] }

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

/** The page holds the money, which has yet to be taken. An order that costs nothing has none. */
export function addHeldPage(order: Order, pageId: string | null): void {
  if (!pageId) return
  const [pence, at] = [order.sale.breakdown.totalPence, order.head.placedAt]
  order.add({ kind: "pageOpened", pageId, pence, url: "", expiresAt: at }, { at })
}

type PlacedCheckout = Pick<CheckoutRecord, "id" | "cart_id" | "account_id" | "snapshot" | "page_id">

/** For an upgrade, which finds orders that have no ledger. */
export function orderOfCheckout(placed: PlacedOrder, checkout: PlacedCheckout): Order {
  const order = newOrder(placed, snapshotOf(checkout), {
    source: "checkout",
    saleId: checkout.id,
    cartId: checkout.cart_id,
    accountId: checkout.account_id,
  })
  addHeldPage(order, checkout.page_id)
  return order
}
