import type { MedusaContainer } from "@medusajs/framework/types"
import type { ErasableCustomer } from "#medusa/tables/erasure"
import { sql } from "#platform/sql"
import type { PersonalDataPart } from "../accounts/personal-data-part"
import { withCartLock } from "../cart/cart-lock"
import { UNFINISHED } from "../checkout/module"
import { closeCheckouts } from "../checkout/settle-checkout"
import { withOrderLock } from "../orders/order-lock"
import { OWN_ORDERS, ownOrderBindings } from "../orders/own-orders"

// A guest's checkouts are found by their record too, since staff can change the address on it.
const CHECKOUTS = `
  select c.id, c.status, c.cart_id, c.order_cart_id, c.order_id from checkout c
  where ${OWN_ORDERS} or c.order_cart_id in (select id from cart where customer_id = any(:customerIds))`

// The name and address stay, as on the invoice. The e-mail address and phone number go, also from
// drafts and from the history that Medusa keeps of each correction and transfer.
const ERASE_ORDERS = `
  with orders as (
    update "order" set email = null
    where id in (select order_id from (${CHECKOUTS}) own) or customer_id = any(:customerIds)
      or (lower(email) = :provenEmail and not exists (select from shopper_account where id = customer_id))
    returning id, shipping_address_id, billing_address_id
  ), history as (
    update order_change_action set details = case
      when details ->> 'type' = 'email' then details || '{"old": null, "new": null}'
      when details ->> 'type' like '%_address' then details #- '{old,phone}' #- '{new,phone}'
      else details - 'original_email' - 'new_email' end
    where jsonb_typeof(details) = 'object' and (order_id in (select id from orders)
      or reference_id = any(:customerIds) or lower(details ->> 'original_email') = :provenEmail)
    returning details
  ), addresses as (
    update order_address set phone = null where customer_id = any(:customerIds) or id in (
      select unnest(array[shipping_address_id, billing_address_id]) from orders
      union select unnest(array[details #>> '{old,id}', details #>> '{new,id}']) from history)
  )
  update fulfillment_address set phone = null where id in (
    select f.delivery_address_id from fulfillment f join order_fulfillment link on link.fulfillment_id = f.id
    where link.order_id in (select id from orders))`

// A checkout that Stripe could not be asked about may yet become an order, and keeps its address.
const ERASE_CHECKOUTS = `
  with own as (${CHECKOUTS}),
  carts as (
    update cart set email = null, metadata = metadata - 'choices'
    where id in (select order_cart_id from own) or customer_id = any(:customerIds)
      or (customer_id is null and lower(trim(metadata #>> '{choices,details,email}')) = :provenEmail)
    returning id, shipping_address_id, billing_address_id,
      id in (select order_cart_id from own where status = any(:unfinished)) as unfinished
  ), kept_addresses as (
    update cart_address set phone = null
    where id in (select unnest(array[shipping_address_id, billing_address_id]) from carts where unfinished)
  ), addresses as (
    delete from cart_address
    where id in (select unnest(array[shipping_address_id, billing_address_id]) from carts where not unfinished)
  ), sessions as (
    update payment_session set context = null where context ->> 'checkoutId' in (select id from own)
      or payment_collection_id in (
        select payment_collection_id from cart_payment_collection where cart_id in (select id from carts))
  ), workflow_logs as (
    delete from workflow_execution where context::text like any(array(select '%' || order_cart_id || '%' from own))
  ), refusals as (
    delete from outgoing_mail where key in (select 'unplaced:' || id from own)
  ), unordered as (
    delete from checkout where id in (select id from own where status in ('expired', 'refused'))
  )
  update checkout set email = '', account_id = coalesce(account_id, :ownerId),
    snapshot = jsonb_set(snapshot, '{details}', (snapshot -> 'details') || '{"email": "", "phone": ""}')
  where id in (select id from own where status not in ('expired', 'refused'))
  returning order_id as "orderId"`

// Medusa deletes an unpaid checkout's cart but not its addresses, which then name no owner.
const ERASE_STRAY_ADDRESSES = `
  delete from cart_address a where not exists (select from cart where shipping_address_id = a.id)
    and not exists (select from cart where billing_address_id = a.id)`

// A campaign can count its uses by e-mail address.
const ERASE_CAMPAIGN_USES = `
  update promotion_campaign_budget_usage set attribute_value = id
  where lower(attribute_value) = :email and not exists (select from "order" where lower(email) = :email)`

function bindingsOf(customer: ErasableCustomer): Record<string, string | string[] | null> {
  return { ...customer, ownerId: customer.accountId, unfinished: UNFINISHED }
}

/** So that no page is paid, and no order made, from details that are being erased. */
export async function closePaymentPages(
  container: MedusaContainer,
  customer: ErasableCustomer,
): Promise<void> {
  const carts = await sql<{ id: string }>(
    container,
    `select distinct cart_id as id from (${CHECKOUTS}) own where status = any(:unfinished)`,
    bindingsOf(customer),
  )
  for (const { id } of carts) await withCartLock(container, id, () => closeCheckouts(container, id))
}

export const orderData: PersonalDataPart = {
  name: "orders",
  read: (container, shopper) =>
    sql(
      container,
      `select lpad(o.display_id::text, 8, '0') as number, o.created_at as "placedAt", c.snapshot as details,
         array(select content from issued_document where order_id = o.id order by created_at) as documents
       from checkout c join "order" o on o.id = c.order_id where ${OWN_ORDERS} order by o.display_id`,
      ownOrderBindings(shopper),
    ),
  async erase(container, customer) {
    const bindings = bindingsOf(customer)
    await sql(container, ERASE_ORDERS, bindings)
    const erased = await sql<{ orderId: string | null }>(container, ERASE_CHECKOUTS, bindings)
    await sql(container, ERASE_STRAY_ADDRESSES)
    await sql(container, ERASE_CAMPAIGN_USES, bindings)
    // Waits for whoever has read the address already, and is about to queue an e-mail to it.
    for (const { orderId } of erased)
      if (orderId) await withOrderLock(container, orderId, () => Promise.resolve())
  },
}
