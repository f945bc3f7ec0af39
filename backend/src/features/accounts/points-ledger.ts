import type { MedusaContainer } from "@medusajs/framework/types"
import type { PointsReason } from "#contracts/accounts/account"
import type { Breakdown } from "#contracts/common/breakdown"
import type { PlacedOrder } from "#medusa/tables/placed-order"
import type { Holding } from "#platform/locks"
import { sql } from "#platform/sql"
import { readPointsBalance } from "./read-points"
import { pointsUndone } from "./rules/points"

/** Adds whatever entry brings a checkout's total for this reason to `target`. Repeating it adds none. */
async function bringTo(
  container: MedusaContainer,
  checkoutId: string,
  reason: PointsReason,
  target: number,
): Promise<void> {
  await sql(
    container,
    `insert into points_entry (id, account_id, checkout_id, reason, points)
     select :id, a.id, c.id, :reason, :target - so_far.points
     from checkout c join shopper_account a on a.id = c.account_id,
       (select coalesce(sum(points), 0) as points from points_entry where checkout_id = :checkoutId and reason = :reason) so_far
     where c.id = :checkoutId and so_far.points <> :target
     on conflict do nothing`,
    { id: `${reason}:${checkoutId}:${target}`, checkoutId, reason, target },
  )
}

export async function releasePoints(container: MedusaContainer, checkoutId: string): Promise<void> {
  await sql(container, "delete from points_entry where checkout_id = :checkoutId", { checkoutId })
}

/** False if they are no longer there. Orders are placed one at a time, so none is spent twice. */
export async function takePoints(
  container: MedusaContainer,
  checkout: { id: string; account_id: string | null },
  spent: number,
): Promise<boolean> {
  if (spent === 0) return true
  await releasePoints(container, checkout.id)
  if ((await readPointsBalance(container, checkout.account_id ?? "")) < spent) return false
  await bringTo(container, checkout.id, "spent", -spent)
  return true
}

/** For an order that is paid. */
export async function settlePoints(
  container: Holding<"order-books">,
  { checkoutId, snapshot, status }: PlacedOrder,
  credits: Breakdown[],
): Promise<void> {
  const { points, breakdown } = snapshot
  if (points.earned + points.spent === 0) return
  const undone = pointsUndone(points, breakdown, credits, status === "Cancelled")
  await bringTo(container, checkoutId, "earned", points.earned)
  await bringTo(container, checkoutId, "reversed", -undone.earned)
  await bringTo(container, checkoutId, "returned", undone.spent)
}
