import type { MedusaContainer } from "@medusajs/framework/types"
import { lockLevels } from "#medusa/tables/stock-levels"
import { inTransaction, type Transaction } from "#medusa/transaction"
import { withLock } from "#platform/locks"
import { sql } from "#platform/sql"
import { type Books, readBooks } from "./read-books"
import { saveBooks } from "./save-books"

type Work<Result> = (books: Books, tx: Transaction) => Result | Promise<Result>

/** For a caller that has a transaction already, and holds Medusa's lock on each item. */
export async function changeStockIn<Result>(
  tx: Transaction,
  itemIds: string[],
  work: Work<Result>,
): Promise<Result> {
  await lockLevels(tx, itemIds)
  const books = await readBooks(tx.container, itemIds, true)
  const result = await work(books, tx)
  await saveBooks(tx, books.all)
  return result
}

/** The one way in which the shop changes stock. All that `work` does is stored, or none of it if it refuses. */
export function changeStock<Result>(
  container: MedusaContainer,
  itemIds: string[],
  work: Work<Result>,
): Promise<Result> {
  // Medusa takes the locks of these names to change a reservation.
  return withLock(container, [...new Set(itemIds)], () =>
    inTransaction(container, (tx) => changeStockIn(tx, itemIds, work)),
  )
}

/** Those of the keys that some movement has. Ask while the items are locked. */
export async function findUsedKeys(
  tx: Pick<Transaction, "container">,
  keys: string[],
): Promise<Set<string>> {
  const rows = await sql<{ key: string }>(
    tx.container,
    "select distinct key from stock_movement where key = any(:keys)",
    { keys },
  )
  return new Set(rows.map(({ key }) => key))
}
