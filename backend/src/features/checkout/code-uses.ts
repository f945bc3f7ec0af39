import type { MedusaContainer } from "@medusajs/framework/types"
import { countUses, readCartCodes } from "#medusa/tables/order-codes"
import { inTransaction } from "#medusa/transaction"
import { sql } from "#platform/sql"
import type { CheckoutRecord } from "./module"

/** Takes a use of each of a checkout's codes, or gives them back. However often it is called, that happens once. */
export async function setCodesCounted(
  container: MedusaContainer,
  { id, order_cart_id: cartId }: CheckoutRecord,
  counted: boolean,
): Promise<void> {
  const spent = await readCartCodes(container, cartId)
  if (spent.codes.length === 0) return
  await inTransaction(container, async (tx) => {
    const changed = await sql(
      tx.container,
      "update checkout set codes_counted = :counted where id = :id and codes_counted <> :counted returning id",
      { id, counted },
    )
    if (changed.length > 0) await countUses(tx, spent, counted ? "registerUsage" : "revertUsage")
  })
}
