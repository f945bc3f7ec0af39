import type { MedusaContainer } from "@medusajs/framework/types"
import type { PointsReason } from "#contracts/accounts/account"
import type { OrderPoints } from "#contracts/checkout/order-snapshot"
import type { Transaction } from "#medusa/transaction"
import type { Holding } from "#platform/locks"
import { sql } from "#platform/sql"
import { readPointsBalance } from "./read-points"

/** A checkout, or an order that staff take, and whose it is. */
interface Purchase {
  saleId: string
  accountId: string | null
}

/** Adds whatever entry takes a sale's total for this reason as far as `target`, and never back. */
async function bringTo(
  container: MedusaContainer,
  { saleId, accountId }: Purchase,
  reason: PointsReason,
  target: number,
): Promise<void> {
  await sql(
    container,
    `insert into points_entry (id, account_id, sale_id, reason, points)
     select :id, a.id, :saleId, :reason, :target - so_far.points from shopper_account a,
       (select coalesce(sum(points), 0) as points from points_entry where sale_id = :saleId and reason = :reason) so_far
     where a.id = :accountId and abs(so_far.points) < abs(:target)
     on conflict do nothing`,
    { id: `${reason}:${saleId}:${target}`, saleId, accountId, reason, target },
  )
}

export async function releasePoints(container: MedusaContainer, saleId: string): Promise<void> {
  await sql(container, "delete from points_entry where sale_id = :saleId", { saleId })
}

/** False if they are no longer there. The account's row stays locked, so none is spent twice. */
export async function takePoints(
  { container }: Transaction,
  purchase: Purchase,
  spent: number,
): Promise<boolean> {
  if (spent === 0) return true
  const id = purchase.accountId ?? ""
  await sql(container, "select from shopper_account where id = :id for no key update", { id })
  if ((await readPointsBalance(container, id)) < spent) return false
  await bringTo(container, purchase, "spent", -spent)
  return true
}

export async function settlePoints(
  container: Holding<"order-books">,
  purchase: Purchase,
  earned: number,
  undone: OrderPoints,
): Promise<void> {
  await bringTo(container, purchase, "earned", earned)
  await bringTo(container, purchase, "reversed", -undone.earned)
  await bringTo(container, purchase, "returned", undone.spent)
}
