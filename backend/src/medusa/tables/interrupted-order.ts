import type { MedusaContainer } from "@medusajs/framework/types"
import { Modules } from "@medusajs/framework/utils"
import { withLock } from "#platform/locks"
import { sql } from "#platform/sql"
import { inTransaction, type Transaction } from "../transaction"

interface Remains {
  orderId: string | null
  /** Authorising is the last thing that completion does, so an order with a payment is whole. */
  whole: boolean
  completed: boolean
  /** Orders that the cart or its payment is linked to, which may have been deleted. */
  linkedIds: string[]
  /** The order's, and any on the same stock whose line has been deleted. */
  reservationIds: string[]
  stockIds: string[]
}

const REMAINS = `
  with stock as (
    select distinct inventory_item_id as id from product_variant_inventory_item
    join cart_line_item using (variant_id) where cart_id = :cartId
  )
  select o.id as "orderId", cart.completed_at is not null as completed,
    exists (
      select from order_payment_collection link
      join payment on payment.payment_collection_id = link.payment_collection_id and payment.deleted_at is null
      where link.order_id = o.id and link.deleted_at is null
    ) as whole,
    array(
      select order_id from order_cart where cart_id = :cartId and deleted_at is null
      union
      select link.order_id from order_payment_collection link
      join cart_payment_collection own using (payment_collection_id)
      where own.cart_id = :cartId and link.deleted_at is null
    ) as "linkedIds",
    array(
      select id from reservation_item held
      where inventory_item_id in (select id from stock) and deleted_at is null and line_item_id ^@ 'ordli_'
        and (line_item_id in (select item_id from order_item where order_id = o.id)
          or not exists (select from order_line_item where id = held.line_item_id))
    ) as "reservationIds",
    array(select id from stock) as "stockIds"
  from cart left join "order" o on o.customer_id = cart.customer_id
    and o.metadata ->> 'checkout_id' = :checkoutId and o.deleted_at is null
  where cart.id = :cartId`

// Medusa's own unlinking would delete the cart's payment collection along with the link.
const UNLINK = `
  with from_cart as (delete from order_cart where order_id = any(:ids)),
    from_promotions as (delete from order_promotion where order_id = any(:ids))
  delete from order_payment_collection where order_id = any(:ids)`

async function clearAway(tx: Transaction, cartId: string, remains: Remains): Promise<void> {
  const { orderId, linkedIds, reservationIds } = remains
  if (reservationIds.length > 0)
    await tx.call(Modules.INVENTORY, (inventory, context) =>
      inventory.deleteReservationItems(reservationIds, context),
    )
  await sql(tx.container, UNLINK, { ids: orderId ? [orderId, ...linkedIds] : linkedIds })
  await tx.call(Modules.CART, (carts, context) =>
    carts.updateCarts(cartId, { completed_at: null }, context),
  )
  if (orderId)
    await tx.call(Modules.ORDER, (orders, context) => orders.deleteOrders(orderId, context))
}

/**
 * Medusa undoes a failed completion from memory. A killed process leaves part of an order, and a
 * database crash can leave any of its parts without the order. Gives the id of an order that was
 * finished, or clears away what is left of one that was not.
 */
export async function recoverInterruptedOrder(
  container: MedusaContainer,
  checkout: { id: string; order_cart_id: string },
): Promise<string | null> {
  const cartId = checkout.order_cart_id
  const [remains] = await sql<Remains>(container, REMAINS, { cartId, checkoutId: checkout.id })
  // In Redis, a dead process's lock on the cart would last two minutes. No live one can hold it now.
  await container.resolve(Modules.LOCKING).release(cartId)
  if (!remains) return null
  const { orderId, whole, completed, linkedIds, reservationIds, stockIds } = remains
  if (whole) return orderId
  if (orderId || completed || linkedIds.length > 0 || reservationIds.length > 0)
    // Waits out any lock on the stock too, for which Medusa's own step would wait only five seconds.
    await withLock(container, stockIds, () =>
      inTransaction(container, (tx) => clearAway(tx, cartId, remains)),
    )
  return null
}
