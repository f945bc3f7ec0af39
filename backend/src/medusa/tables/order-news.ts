import type { MedusaContainer } from "@medusajs/framework/types"
import { sql } from "#platform/sql"

const unsent = (key: string): string => `not exists (select from outgoing_mail where key = ${key})`

/** Orders with news that has had no e-mail, because an event was lost or the process died. */
export async function findOrdersToWriteUp(container: MedusaContainer): Promise<string[]> {
  const rows = await sql<{ id: string }>(
    container,
    `select order_id as id from checkout where status = 'paid' and email <> '' and order_id in (
       select id from "order" o where status = 'canceled' and ${unsent("'cancellation:' || o.id")}
       union select link.order_id from fulfillment f join order_fulfillment link on link.fulfillment_id = f.id
         where f.shipped_at is not null and f.canceled_at is null
           and f.metadata -> 'no_notification' is distinct from 'true' and ${unsent("'dispatch:' || f.id")}
       union select link.order_id from refund r join payment p on p.id = r.payment_id
         join order_payment_collection link on link.payment_collection_id = p.payment_collection_id
         where r.deleted_at is null and ${unsent("'refund:' || r.id")})`,
  )
  return rows.map(({ id }) => id)
}
