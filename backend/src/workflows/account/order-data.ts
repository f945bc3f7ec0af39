import { sql } from "../../lib/sql"
import { OWN_ORDERS, ownOrderBindings } from "../../queries/own-orders"
import { withCartLock } from "../cart/cart-lock"
import { closeCheckouts } from "../checkout/settle-checkout"
import type { PersonalDataPart } from "./personal-data-part"

// The name and address stay, as on the invoice. The e-mail address and phone number go.
const ERASE = `
  with own as (select c.* from checkout c where ${OWN_ORDERS}),
  orders as (
    update "order" set email = null where id in (select order_id from own)
    returning shipping_address_id, billing_address_id
  ), order_addresses as (
    update order_address set phone = null
    where id in (select unnest(array[shipping_address_id, billing_address_id]) from orders)
  ), parcels as (
    update fulfillment_address set phone = null where id in (
      select f.delivery_address_id from fulfillment f join order_fulfillment link on link.fulfillment_id = f.id
      where link.order_id in (select order_id from own))
  ), carts as (
    update cart set email = null, metadata = metadata - 'choices' where id in (select order_cart_id from own)
    returning shipping_address_id, billing_address_id
  ), cart_addresses as (
    delete from cart_address where id in (select unnest(array[shipping_address_id, billing_address_id]) from carts)
  ), sessions as (
    update payment_session set context = null where context ->> 'checkoutId' in (select id from own)
  ), mail as (
    update outgoing_mail set recipient = '', subject = 'Erased with its account', content = null,
      status = case when status = 'waiting' then 'failed' else status end
    where recipient = :email and (recipient = :provenEmail or key like '%:' || :ownerId || ':%'
      or exists (select from own where subject like '%' || (
        select lpad(display_id::text, 8, '0') from "order" where id = own.order_id) || '%'))
  ), guest as (
    update customer set email = null, first_name = null, last_name = null, phone = null, deleted_at = now()
    where email = :provenEmail and not has_account
  ), workflow_logs as (
    delete from workflow_execution where state in ('done', 'reverted', 'failed')
      and exists (select from own where position(own.order_cart_id in context::text) > 0)
  ), unordered as (
    delete from checkout where id in (select id from own where status in ('expired', 'refused'))
  )
  update checkout set email = '', account_id = :ownerId,
    snapshot = jsonb_set(snapshot, '{details}', (snapshot -> 'details') || '{"email": "", "phone": ""}')
  where id in (select id from own where status not in ('expired', 'refused'))`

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
  erase: (container, shopper) =>
    withCartLock(container, shopper.cartId, async () => {
      await closeCheckouts(container, shopper.cartId)
      await sql(container, ERASE, { ...ownOrderBindings(shopper), email: shopper.email })
    }),
}
