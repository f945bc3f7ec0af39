import type { MedusaContainer } from "@medusajs/framework/types"
import { OrderWorkflowEvents } from "@medusajs/framework/utils"
import { sql } from "#platform/sql"
import { announce } from "../events"
import type { ErasableCustomer } from "./customer-erasure"

// A guest's checkouts are found by their record too, since staff can change the address on it.
const CHECKOUTS = `
  select id, status, cart_id from checkout where id = any(:checkoutIds) or customer_id = any(:customerIds)`

// The name and address stay, as on the invoice. The e-mail address and phone number go, also from
// drafts and from the history that Medusa keeps of each correction and transfer.
const ERASE_ORDERS = `
  with orders as (
    update "order" set email = null
    where id = any(:orderIds) or customer_id = any(:customerIds)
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

// What staff typed on a return or a refund can say anything of the customer.
const ERASE_NOTES = `
  with changes as (
    update order_change set internal_note = null, description = null where order_id = any(:orderIds)
  ), actions as (
    update order_change_action set internal_note = null where order_id = any(:orderIds)
  ), returned as (
    update return_item set note = null where return_id in (select id from "return" where order_id = any(:orderIds))
  )
  update refund set note = null where payment_id in (
    select payment.id from payment join order_payment_collection link using (payment_collection_id)
    where link.order_id = any(:orderIds))`

// A checkout that Stripe could not be asked about may yet become an order, and keeps its address.
const ERASE_CHECKOUTS = `
  with own as (${CHECKOUTS}),
  carts as (
    update cart set email = null, metadata = metadata - 'choices' where customer_id = any(:customerIds)
      or (customer_id is null and lower(trim(metadata #>> '{choices,details,email}')) = :provenEmail)
    returning shipping_address_id, billing_address_id
  ), addresses as (
    delete from cart_address where id in (select unnest(array[shipping_address_id, billing_address_id]) from carts)
  ), refusals as (
    delete from outgoing_mail where key in (select 'unplaced:' || id from own)
  ), unordered as (
    delete from checkout where id in (select id from own where status in ('expired', 'refused'))
  )
  update checkout set email = '', account_id = coalesce(account_id, :ownerId),
    snapshot = jsonb_set(snapshot, '{details}', (snapshot -> 'details') || '{"email": "", "phone": "", "note": ""}')
  where id in (select id from own where status not in ('expired', 'refused'))
  `

// A campaign can count its uses by e-mail address.
const ERASE_CAMPAIGN_USES = `
  update promotion_campaign_budget_usage set attribute_value = id
  where lower(attribute_value) = :email and not exists (select from "order" where lower(email) = :email)`

export interface ErasedOrders extends ErasableCustomer {
  /** Those of their account, or of an address that is theirs. */
  checkoutIds: string[]
  /** Those that the ledger has as theirs. */
  orderIds: string[]
  /** The states of a checkout that may yet change. */
  unfinished: string[]
}

export async function readCartsBeingPaid(
  container: MedusaContainer,
  whose: ErasedOrders,
): Promise<string[]> {
  const text = `select distinct cart_id as id from (${CHECKOUTS}) own where status = any(:unfinished)`
  return (await sql<{ id: string }>(container, text, { ...whose })).map(({ id }) => id)
}

export async function eraseFromOrders(
  container: MedusaContainer,
  whose: ErasedOrders,
): Promise<void> {
  const bindings = { ...whose, ownerId: whose.accountId }
  await sql(container, ERASE_ORDERS, bindings)
  await sql(container, ERASE_NOTES, bindings)
  await sql(container, ERASE_CHECKOUTS, bindings)
  await sql(container, ERASE_CAMPAIGN_USES, bindings)
  await announce(container, OrderWorkflowEvents.UPDATED, whose.orderIds)
}
