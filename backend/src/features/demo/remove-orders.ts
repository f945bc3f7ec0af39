import type { MedusaContainer } from "@medusajs/framework/types"
import { Modules } from "@medusajs/framework/utils"
import { sql } from "#platform/sql"
import { markedIds } from "./marked-ids"

/** Only the seeded ones. An order that somebody placed stays, even if no real money paid for it. */
export async function removeDemoOrders(container: MedusaContainer): Promise<void> {
  const ids = await markedIds(container, "order")
  // Plain SQL, because Medusa will not delete a fulfilment that has been shipped.
  await sql(
    container,
    `with parcel_links as (delete from order_fulfillment where order_id = any(:ids) returning fulfillment_id),
       parcels as (
         delete from fulfillment
         where id in (select fulfillment_id from parcel_links) or metadata ->> 'demo' = 'true'
         returning delivery_address_id),
       addresses as (delete from fulfillment_address where id in (select delivery_address_id from parcels)),
       payment_links as (delete from order_payment_collection where order_id = any(:ids)),
       payments as (delete from payment_collection where metadata ->> 'demo' = 'true')
     delete from checkout where order_id = any(:ids)`,
    { ids },
  )
  if (ids.length > 0) await container.resolve(Modules.ORDER).deleteOrders(ids)
  const unused = `not exists (select from "order" where customer_id = marked.id)`
  await container
    .resolve(Modules.CUSTOMER)
    .deleteCustomers(await markedIds(container, "customer", unused))
}
