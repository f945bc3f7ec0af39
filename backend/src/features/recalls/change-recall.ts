import type { MedusaContainer } from "@medusajs/framework/types"
import type { InputOf } from "#contracts/routes"
import { followOrderById } from "#features/orders"
import { changeStock } from "#features/stock"
import { catchUp } from "#platform/mirrors"
import { invalid, Refusal } from "#platform/refusal"
import { sql } from "#platform/sql"
import { readRecall } from "./stored-recall"

export async function editNotice(
  container: MedusaContainer,
  id: string,
  { notice, shown }: InputOf<"POST /admin/recalls/:id">,
): Promise<void> {
  const saved = await sql(
    container,
    `update recall set notice = :notice, updated_at = now()
     where id = :id and notice in (coalesce(:shown, notice), :notice) returning id`,
    { id, notice, shown: shown ?? null },
  )
  if (saved.length > 0) return catchUp()
  const now = await readRecall(container, id)
  const message = `A colleague has just changed the notice to: "${now.notice}" Save again to replace it.`
  throw new Refusal({ code: "changed", message })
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
  const { itemIds } = await readRecall(container, id)
  const orderIds = await changeStock(container, itemIds, async (books, tx) => {
    const [withdrawn] = await sql<{ orderIds: string[] }>(tx.container, WITHDRAW, { id })
    if (!withdrawn) throw invalid("Its buyers have been told, so it can only be closed.")
    const others = await sql<{ id: string; batchIds: string[] }>(
      tx.container,
      `select id, batch_ids as "batchIds" from recall where item_ids && cast(:itemIds as text[]) order by created_at`,
      { itemIds },
    )
    for (const batch of books.all.flatMap(({ batches }) => batches)) {
      if (batch.recallId !== id) continue
      batch.recallId = others.find(({ batchIds }) => batchIds.includes(batch.id))?.id ?? null
    }
    return withdrawn.orderIds
  })
  for (const orderId of orderIds) await followOrderById(container, orderId)
  await catchUp()
}
