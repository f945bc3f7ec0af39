import type { MedusaContainer } from "@medusajs/framework/types"
import type { RecallChoices, RecallSummary } from "#contracts/recalls/recall"
import { readOrders, stopsOf } from "#features/orders"
import { certaintyOf } from "#contracts/stock/recalled"
import { type Batch, BATCH_JSON, readBooks } from "#features/stock"
import { readEveryPack } from "#medusa/tables/recalled-products"
import { NAMED_ITEMS } from "#medusa/tables/stock-levels"
import { notFound } from "#platform/refusal"
import { sql } from "#platform/sql"
import { readRecall } from "./stored-recall"

/** Of the batch `b`: those that the recall took off sale, and any found on the shelf since. */
export const IS_RECALLED =
  "b.item_id = any(:itemIds) and (b.id = any(:batchIds) or b.recall_id = :id)"

// As a join, the item's whole history would be read once for each batch.
const MOVED = `stock_movement m where m.item_id = any(:itemIds)
  and m.batch_id = any(array(select b.id from stock_batch b where ${IS_RECALLED}))`

const FIGURES = `
  select count(distinct lower(email)) filter (where email <> '' and source <> 'demo')::int as addresses,
    count(distinct sale_id) filter (where email = '')::int as unreachable,
    count(distinct sale_id) filter (where mail_due or refund_due)::int as due,
    coalesce(array_agg(distinct order_id) filter (where stopped), '{}') as "stoppedIds",
    array(select distinct m.supplier from ${MOVED} and m.supplier <> '' order by 1) as suppliers,
    (select coalesce(-sum(m.quantity), 0)::float8 from ${MOVED} and reason = 'sold' and order_id is null) as "soldAtTill",
    array(
      select json_build_object('batch', ${BATCH_JSON}, 'packId', item.pack_id, 'size', item.size)
      from stock_batch b join ${NAMED_ITEMS} item on item.id = b.item_id
      where ${IS_RECALLED} and quantity > 0 order by b.day, b.id
    ) as shelf
  from recall_line join order_record using (sale_id) where recall_id = :id`

type Figures = Pick<
  RecallSummary,
  "addresses" | "unreachable" | "due" | "suppliers" | "soldAtTill"
> & {
  stoppedIds: string[]
  shelf: { batch: Batch; packId: string | null; size: string }[]
}

export async function readSummary(container: MedusaContainer, id: string): Promise<RecallSummary> {
  const { scope, supplier, itemIds, batchIds, ...recall } = await readRecall(container, id)
  const [row] = await sql<Figures>(container, FIGURES, { id, itemIds, batchIds })
  if (!row) throw new Error("A recall's figures gave no reply")
  const { stoppedIds, shelf, suppliers, ...figures } = row
  const orders = await readOrders(container, stoppedIds)
  return {
    ...{ ...recall, ...figures },
    suppliers: suppliers.length > 0 ? suppliers : [supplier].filter(Boolean),
    stopped: orders.filter((order) => stopsOf(order).some((stop) => stop.recall.id === id)).length,
    shelf: shelf.map(({ batch: { id, code, date, quantity }, ...pack }) => ({
      ...{ ...pack, id, code, date, quantity },
      certainty: certaintyOf(scope, { code, date }) ?? "maybe",
    })),
  }
}

export async function readChoices(container: MedusaContainer, id: string): Promise<RecallChoices> {
  const product = await readEveryPack(container, id)
  if (!product) throw notFound("Product not found")
  const itemIds = product.packs.flatMap((pack) => pack.itemIds)
  const books = await readBooks(container, itemIds, true)
  const batches = books.all.flatMap(({ itemId, batches }) => {
    const packId = product.packs.find((pack) => pack.itemIds.includes(itemId))?.id ?? ""
    return batches.flatMap(({ code, date, quantity }) =>
      code || date ? { packId, code, date, quantity } : [],
    )
  })
  const packs = product.packs.map(({ id, size }) => ({ id, size }))
  return { ...product, packs, batches: batches.toReversed() }
}
