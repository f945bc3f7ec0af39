import type { CartDTO, MedusaContainer } from "@medusajs/framework/types"
import { Modules } from "@medusajs/framework/utils"
import { sql } from "#platform/sql"
import type { Transaction } from "../transaction"
import { countCodes } from "./order-codes"

// Version 0.1.0 froze a copy of the cart for each checkout, and had Medusa's workflow complete that.

export interface FrozenCart {
  checkoutId: string
  cartId: string
  orderId: string | null
  /** Authorising was the last thing that completion did, so an order with a payment is whole. */
  whole: boolean
  /** A promotion or budget of the cart was written to after its order was made. */
  counted: boolean
  /** Orders that the cart or its payment is linked to, which may have been deleted. */
  linkedIds: string[]
  /** The order's, and any on the same stock whose line has been deleted. */
  reservationIds: string[]
}

const UNFINISHED = `
  select c.id as "checkoutId", cart.id as "cartId", o.id as "orderId",
    exists (
      select from order_payment_collection link
      join payment on payment.payment_collection_id = link.payment_collection_id and payment.deleted_at is null
      where link.order_id = o.id and link.deleted_at is null
    ) as whole,
    exists (
      select from cart_promotion link join promotion p on p.id = link.promotion_id
      left join promotion_campaign_budget budget on budget.campaign_id = p.campaign_id
      where link.cart_id = cart.id and link.deleted_at is null and greatest(p.updated_at, budget.updated_at) > o.created_at
    ) as counted,
    array(
      select order_id from order_cart where cart_id = cart.id and deleted_at is null
      union
      select link.order_id from order_payment_collection link
      join cart_payment_collection own using (payment_collection_id)
      where own.cart_id = cart.id and link.deleted_at is null
    ) as "linkedIds",
    array(
      select id from reservation_item held
      where deleted_at is null and line_item_id ^@ 'ordli_' and inventory_item_id in (
          select inventory_item_id from product_variant_inventory_item
          join cart_line_item using (variant_id) where cart_id = cart.id)
        and (line_item_id in (select item_id from order_item where order_id = o.id)
          or not exists (select from order_line_item where id = held.line_item_id))
    ) as "reservationIds"
  from checkout c join cart on cart.metadata ->> 'checkout_id' = c.id
  left join "order" o on o.customer_id = cart.customer_id and o.metadata ->> 'checkout_id' = c.id and o.deleted_at is null
  where c.status in ('open', 'placing', 'refusing') and not exists (select from order_record where sale_id = c.id)`

// Medusa's own unlinking would delete the cart's payment collection along with the link.
const UNLINK = `
  with from_cart as (delete from order_cart where order_id = any(:ids)),
    from_promotions as (delete from order_promotion where order_id = any(:ids))
  delete from order_payment_collection where order_id = any(:ids)`

const NAME_CUSTOMERS = `
  update checkout c set customer_id = cart.customer_id from cart where cart.metadata ->> 'checkout_id' = c.id`

// Each order has its own copy of these, and an erasure looks for them only there.
const FORGET_SHOPPERS = `
  update cart set email = null, shipping_address_id = null, billing_address_id = null
  where metadata ->> 'checkout_id' is not null;
  delete from cart_address a where not exists (select from cart where shipping_address_id = a.id)
    and not exists (select from cart where billing_address_id = a.id);
  update payment_session set context = null where context ->> 'checkoutId' is not null;
  delete from workflow_execution where workflow_id = 'complete-cart'`

export async function nameCheckoutsCustomers(container: MedusaContainer): Promise<void> {
  await sql(container, NAME_CUSTOMERS)
}

export function readUnfinishedCarts(container: MedusaContainer): Promise<FrozenCart[]> {
  return sql(container, UNFINISHED)
}

/** A killed process left part of an order, and a database crash any of its parts without the order. */
export async function clearHalfMadeOrder(tx: Transaction, frozen: FrozenCart): Promise<void> {
  const { orderId, linkedIds, reservationIds, counted } = frozen
  if (reservationIds.length > 0)
    await tx.call(Modules.INVENTORY, (inventory, context) =>
      inventory.deleteReservationItems(reservationIds, context),
    )
  if (orderId && counted) await countCodes(tx, orderId, "revertUsage")
  await sql(tx.container, UNLINK, { ids: orderId ? [orderId, ...linkedIds] : linkedIds })
  if (orderId)
    await tx.call(Modules.ORDER, (orders, context) => orders.deleteOrders(orderId, context))
}

const OF_THE_CART = /^(id|cart_id|item_id|shipping_method_id|raw_\w+|\w+ed_at)$/

/** Deletes the cart, and gives its lines and delivery in the form that an order is made from. */
export async function thawCart(tx: Transaction, cartId: string): Promise<object> {
  const relations = ["items", "shipping_methods"].flatMap((part) => [
    `${part}.tax_lines`,
    `${part}.adjustments`,
  ])
  const { items, shipping_methods }: CartDTO = await tx.call(Modules.CART, (carts, context) =>
    carts.retrieveCart(cartId, { relations }, context),
  )
  await tx.call(Modules.CART, (carts, context) => carts.deleteCarts(cartId, context))
  return JSON.parse(JSON.stringify({ items, shipping_methods }), (key, value: unknown) =>
    value === null || OF_THE_CART.test(key) ? undefined : value,
  ) as object
}

export async function forgetFrozenShoppers(container: MedusaContainer): Promise<void> {
  await sql(container, FORGET_SHOPPERS)
}
