import type { MedusaContainer } from "@medusajs/framework/types"
import { describeScope, type RecallScope } from "#contracts/stock/recall-scope"
import type { RecallRow } from "#contracts/recalls/recall"
import type { Paged, PageSearch } from "#contracts/common/paging"
import { notFound } from "#platform/refusal"
import { eachWord, sql, sqlPage } from "#platform/sql"

const LISTED = `id, name, notice, scope, to_json(created_at) as at, to_json(told_at) as "toldAt",
  to_json(refunded_at) as "refundedAt", to_json(closed_at) as "closedAt",
  (select count(distinct sale_id)::int from recall_line join order_record using (sale_id) where recall_id = recall.id) as orders`

type Listed = Omit<RecallRow, "affected"> & { scope: RecallScope }

export interface StoredRecall extends RecallRow {
  scope: RecallScope
  supplier: string
  itemIds: string[]
  batchIds: string[]
}

export async function readRecall(container: MedusaContainer, id: string): Promise<StoredRecall> {
  const [recall] = await sql<Omit<StoredRecall, "affected">>(
    container,
    `select ${LISTED}, supplier, item_ids as "itemIds", batch_ids as "batchIds"
     from recall where id = :id`,
    { id },
  )
  if (!recall) throw notFound("Recall not found")
  return { ...recall, affected: describeScope(recall.scope) }
}

/** The open ones first. */
export async function searchRecalls(
  container: MedusaContainer,
  { q, ...page }: PageSearch,
): Promise<Paged<RecallRow>> {
  const { rows, count } = await sqlPage<Listed>(
    container,
    `select ${LISTED} from recall where lower(concat_ws(' ', name, notice)) like all (cast(:words as text[]))
     order by closed_at is not null, created_at desc`,
    { ...page, words: eachWord(q) },
  )
  return {
    count,
    rows: rows.map(({ scope, ...row }) => ({ ...row, affected: describeScope(scope) })),
  }
}
