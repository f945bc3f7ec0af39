import type { MedusaContainer } from "@medusajs/framework/types"
import { noticeSchema } from "#contracts/recalls/inputs"
import { followOrderById } from "#features/orders"
import { changeStock } from "#features/stock"
import { withLock } from "#platform/locks"
import { mergeEdit } from "#platform/merge-edit"
import { catchUp } from "#platform/mirrors"
import { invalid } from "#platform/refusal"
import { sql } from "#platform/sql"
import { readRecall } from "./stored-recall"

export async function editNotice(
  container: MedusaContainer,
  id: string,
  body: unknown,
): Promise<void> {
  await withLock(container, `recall-notice:${id}`, async () => {
    const stored = await readRecall(container, id)
    const { notice } = mergeEdit(noticeSchema, body, { notice: stored.notice })
    await sql(container, "update recall set notice = :notice, updated_at = now() where id = :id", {
      id,
      notice,
    })
  })
  await catchUp()
}

/** Takes the notice off the product's page. The batches stay off sale, and the orders keep theirs. */
export async function closeRecall(container: MedusaContainer, id: string): Promise<void> {
  await readRecall(container, id)
  await sql(container, "update recall set closed_at = now() where id = :id and closed_at is null", {
    id,
  })
  await catchUp()
}

const WITHDRAW = `
  with withdrawn as (delete from recall where id = :id and told_at is null returning id),
    lines as (delete from recall_line where recall_id in (select id from withdrawn) returning sale_id, stopped),
    freed as (
      update order_record set follow_at = now() where sale_id in (select sale_id from lines where stopped)
      returning order_id)
  select array(select order_id from freed) as "orderIds" from withdrawn`

/** For one begun by mistake. Once buyers have been told, it is a record and stays. */
export async function withdrawRecall(container: MedusaContainer, id: string): Promise<void> {
  const [recall] = await sql<{ itemIds: string[] }>(
    container,
    'select item_ids as "itemIds" from recall where id = :id',
    { id },
  )
  if (!recall) return
  const { itemIds } = recall
  const orderIds = await changeStock(container, itemIds, async (books, tx) => {
    const [withdrawn] = await sql<{ orderIds: string[] }>(tx.container, WITHDRAW, { id })
    if (!withdrawn) throw invalid("Its buyers have been told, so it can only be closed.")
    const others = await sql<{ id: string; batchIds: string[] }>(
      tx.container,
      `select id, batch_ids as "batchIds" from recall where item_ids && cast(:itemIds as text[]) order by created_at`,
      { itemIds },
    )
    for (const book of books.all)
      for (const batch of book.batches.filter(({ recallId }) => recallId === id)) {
        const other = others.find(({ batchIds }) => batchIds.includes(batch.id))
        batch.recallId = other?.id ?? book.recallOf(batch, id)
      }
    return withdrawn.orderIds
  })
  for (const orderId of orderIds) await followOrderById(container, orderId)
  await catchUp()
}
