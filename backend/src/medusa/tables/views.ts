import { ORDER_STATUS } from "./placed-order"

// What a feature's own statements may join, in place of Medusa's tables. Give each an alias.

/** id, name */
export const CUSTOMERS = `(
  select id, trim(concat_ws(' ', first_name, last_name)) as name from customer where deleted_at is null)`

/** id, display_id, created_at, customer_id, cancelled, and the status that is shown */
export const ORDERS = `(
  select o.id, o.display_id, o.created_at, o.customer_id, o.status = 'canceled' as cancelled, ${ORDER_STATUS} as status
  from "order" o where o.deleted_at is null)`

/** order_id, product_id */
export const ORDERED_PRODUCTS = `(
  select o.id as order_id, line.product_id from "order" o
  join order_item item on item.order_id = o.id and item.version = o.version and item.deleted_at is null
  join order_line_item line on line.id = item.item_id where item.quantity > 0)`

/** id, order_id */
export const PARCELS = "(select fulfillment_id as id, order_id from order_fulfillment)"

/** id, title, thumbnail, deleted */
export const PRODUCTS =
  "(select id, title, thumbnail, deleted_at is not null as deleted from product)"

/** id, product_id, with those that are deleted */
export const PACKS = "(select id, product_id from product_variant)"
