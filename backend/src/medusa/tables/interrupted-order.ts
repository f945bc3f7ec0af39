import type { MedusaContainer } from "@medusajs/framework/types"
import { Modules } from "@medusajs/framework/utils"
import { withLock } from "#platform/locks"
import { sql } from "#platform/sql"

interface Remains {
  id: string
  email: string
  customerId: string
  /** Authorising is the last thing that completion does, so an order with a payment is whole. */
  whole: boolean
  lineIds: string[]
  stockIds: string[]
  /** Discounts whose promotion or budget was written to after the order, and so was counted. */
  counted: { code: string; amount: number }[]
}

const REMAINS = `
  select o.id, o.email, o.customer_id as "customerId",
    exists (
      select from order_payment_collection link
      join payment on payment.payment_collection_id = link.payment_collection_id and payment.deleted_at is null
      where link.order_id = o.id and link.deleted_at is null
    ) as whole,
    array(select item_id from order_item where order_id = o.id) as "lineIds",
    array(
      select distinct inventory_item_id from product_variant_inventory_item join cart_line_item using (variant_id)
      where cart_id = :cartId
    ) as "stockIds",
    coalesce((
      select json_agg(json_build_object('code', given.code, 'amount', given.amount))
      from (
        select a.promotion_id, a.code, a.amount from cart_line_item_adjustment a
          join cart_line_item line on line.id = a.item_id where line.cart_id = :cartId
        union all
        select a.promotion_id, a.code, a.amount from cart_shipping_method_adjustment a
          join cart_shipping_method method on method.id = a.shipping_method_id where method.cart_id = :cartId
      ) given
      join promotion p on p.id = given.promotion_id
      left join promotion_campaign_budget budget on budget.campaign_id = p.campaign_id
      where greatest(p.updated_at, budget.updated_at) > o.created_at
    ), '[]') as counted
  from "order" o
  where o.customer_id = (select customer_id from cart where id = :cartId)
    and o.metadata ->> 'checkout_id' = :checkoutId and o.deleted_at is null`

// Medusa's own unlinking would delete the cart's payment collection along with the link.
const UNLINK = `
  with from_cart as (delete from order_cart where order_id = :id),
    from_promotions as (delete from order_promotion where order_id = :id)
  delete from order_payment_collection where order_id = :id`

/**
 * Medusa undoes a failed completion from memory, so a killed process can leave part of an order.
 * Gives the id of an order that was finished, or clears away one that was not.
 */
export async function recoverInterruptedOrder(
  container: MedusaContainer,
  checkout: { id: string; order_cart_id: string },
): Promise<string | null> {
  const cartId = checkout.order_cart_id
  const [order] = await sql<Remains>(container, REMAINS, { cartId, checkoutId: checkout.id })
  // In Redis, a dead process's lock on the cart would last two minutes. No live one can hold it now.
  await container.resolve(Modules.LOCKING).release(cartId)
  if (!order) return null
  if (order.whole) return order.id

  const inventory = container.resolve(Modules.INVENTORY)
  // Waits out any lock on the stock too, for which Medusa's own step would wait only five seconds.
  await withLock(container, order.stockIds, () =>
    inventory.deleteReservationItemsByLineItem(order.lineIds),
  )
  await sql(container, UNLINK, { id: order.id })
  await container.resolve(Modules.CART).updateCarts(cartId, { completed_at: null })
  await container.resolve(Modules.ORDER).deleteOrders(order.id)
  await container
    .resolve(Modules.PROMOTION)
    .revertUsage(order.counted, { customer_id: order.customerId, customer_email: order.email })
  return null
}
