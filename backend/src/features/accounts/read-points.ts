import type { MedusaContainer } from "@medusajs/framework/types"
import type { PointsEntry } from "#contracts/accounts/account"
import { orderNumber } from "#contracts/orders/order"
import { sql } from "#platform/sql"

/** It is below nothing when points were spent before a refund took them back. */
export async function readPointsBalance(
  container: MedusaContainer,
  accountId: string,
): Promise<number> {
  const [row] = await sql<{ balance: number | null }>(
    container,
    "select sum(points)::int as balance from points_entry where account_id = :accountId",
    { accountId },
  )
  return row?.balance ?? 0
}

/** Newest first. A null limit gives them all. */
export async function readPointsEntries(
  container: MedusaContainer,
  accountId: string,
  limit: number | null,
): Promise<PointsEntry[]> {
  const rows = await sql<Omit<PointsEntry, "orderNumber"> & { displayId: number | null }>(
    container,
    `select entry.id, reason, points, to_json(entry.created_at) as at, o.order_id as "orderId", o.display_id as "displayId"
     from points_entry entry left join order_record o on o.sale_id = entry.sale_id
     where entry.account_id = :accountId order by entry.created_at desc limit :limit`,
    { accountId, limit },
  )
  return rows.map(({ displayId, ...entry }) => ({
    ...entry,
    orderNumber: displayId ? orderNumber(displayId) : null,
  }))
}
