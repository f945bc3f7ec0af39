import { randomUUID } from "node:crypto"
import type { MedusaContainer } from "@medusajs/framework/types"
import { fullName } from "#contracts/catalogue/naming"
import type { InputOf } from "#contracts/routes"
import { LOOSE } from "#contracts/stock/date-mark"
import { markOf } from "#contracts/stock/inputs"
import type { RecallScope } from "#contracts/stock/recall-scope"
import { inPlacingTurn } from "#features/checkout"
import { certaintyOf } from "#contracts/stock/recalled"
import { type Books, changeStock, readBooks } from "#features/stock"
import { findPacksHolding, readEveryPack } from "#medusa/tables/recalled-products"
import { catchUp } from "#platform/mirrors"
import { wrongField } from "#platform/refusal"
import { sql } from "#platform/sql"
import { findAffectedLines, searchFinishedOrders } from "./find-buyers"

const STORE = `
  with lines as (
    insert into recall_line (recall_id, sale_id, pack_id, stopped, units, certainty, batches, sent_by_batch, unheard)
    select :id, "saleId", "packId", stopped, units, certainty, batches, "sentByBatch", stopped
    from jsonb_to_recordset(:lines)
      as line ("saleId" text, "packId" text, stopped boolean, units int, certainty text, batches text,
        "sentByBatch" jsonb)
    on conflict do nothing
  )
  insert into recall (id, name, supplier, pack_ids, item_ids, scope, batch_ids, notice, author_id)
  values (:id, :name, :supplier, :packIds, :itemIds, :scope, :batchIds, :notice, :authorId)`

const FIND_SAME = `
  select id from recall where closed_at is null and pack_ids = :packIds and scope = :scope and not exists (
    select "saleId", "packId" from jsonb_to_recordset(:lines) as line ("saleId" text, "packId" text)
    except select sale_id, pack_id from recall_line where recall_id = recall.id)
  order by created_at desc limit 1`

function hasOnSale(books: Books, scope: RecallScope): boolean {
  return books.all
    .flatMap(({ batches }) => batches)
    .some((batch) => batch.quantity > 0 && !batch.recallId && certaintyOf(scope, batch))
}

/** Gives the ids of the batches that it takes off sale. */
function quarantine(books: Books, scope: RecallScope, recallId: string): string[] {
  return books.all.flatMap((book) => {
    // Goods that were sent with no batch need somewhere off sale to come back to.
    book.batchMarked(LOOSE)
    const suspect = book.batches.filter((batch) => certaintyOf(scope, batch))
    for (const batch of suspect) batch.recallId ??= recallId
    return suspect.map(({ id }) => id)
  })
}

/**
 * Takes the goods off sale, stops the orders that hold them and lists their buyers, all at once. The same
 * recall begun again, by anyone, is the one that is open already, unless it finds more stock or buyers. Gives its id.
 */
export async function beginRecall(
  container: MedusaContainer,
  {
    productId,
    packIds: chosenIds,
    by,
    batches,
    from,
    to,
    since,
    notice,
  }: InputOf<"POST /admin/recalls">,
  authorId: string,
): Promise<string> {
  const product = await readEveryPack(container, productId)
  if (!product) throw wrongField("productId", "Product not found")
  const chosen = product.packs.filter(({ id }) => chosenIds.includes(id))
  if (chosen.length < new Set(chosenIds).size)
    throw wrongField("packIds", "One of those sizes is not of this product")

  const scope: RecallScope =
    by === "batches" ? { by, batches: batches.map(markOf) } : { by, from, to }
  const itemIds = [...new Set(chosen.flatMap((pack) => pack.itemIds))]
  const packIds = [
    ...new Set([...chosenIds, ...(await findPacksHolding(container, itemIds))]),
  ].sort()
  const isOfSome = chosen.length < product.packs.length
  const recall = {
    ...{ packIds, itemIds, notice, authorId, scope: JSON.stringify(scope) },
    name: fullName({
      ...product,
      size: isOfSome ? chosen.map(({ size }) => size).join(" and ") : null,
    }),
    supplier: [...new Set(chosen.flatMap(({ supplier }) => supplier || []))].join(", "),
  }
  const search = { scope, since, packIds, books: await readBooks(container, itemIds) }
  const finished = await searchFinishedOrders(container, search)
  const recallId = await inPlacingTurn(
    container,
    packIds.map((packId) => ({ packId })),
    () =>
      changeStock(container, itemIds, async (books, tx) => {
        for (const book of books.all) book.plan()
        const lines = JSON.stringify(
          await findAffectedLines(tx.container, { ...search, books }, finished),
        )
        const [same] = await sql<{ id: string }>(tx.container, FIND_SAME, { ...recall, lines })
        if (same && !hasOnSale(books, scope)) return same.id
        const id = `recall_${randomUUID().replaceAll("-", "")}`
        const batchIds = quarantine(books, scope, id)
        await sql(tx.container, STORE, { ...recall, id, batchIds, lines })
        return id
      }),
  )
  await catchUp()
  return recallId
}
