import type { MedusaContainer } from "@medusajs/framework/types"
import { sql } from "#platform/sql"

/**
 * Medusa lets an order have one open change, so a return that a colleague is drafting would block
 * everything else. Within a transaction, this hides the draft and then moves it on to the new version.
 */
export async function withDraftsSetAside(
  container: MedusaContainer,
  orderId: string,
  work: () => Promise<void>,
): Promise<void> {
  const drafts = await sql<{ id: string }>(
    container,
    `update order_change set deleted_at = now()
     where order_id = :orderId and status in ('pending', 'requested') and deleted_at is null returning id`,
    { orderId },
  )
  await work()
  if (drafts.length === 0) return
  await sql(
    container,
    `with restored as (
       update order_change c set deleted_at = null, version = o.version + 1,
         status = case when o.status = 'canceled' then 'canceled' else c.status end
       from "order" o where o.id = c.order_id and c.id = any(:ids) returning c.id, c.version)
     update order_change_action a set version = restored.version from restored where a.order_change_id = restored.id`,
    { ids: drafts.map(({ id }) => id) },
  )
}
