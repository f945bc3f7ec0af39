import { isDeepStrictEqual } from "node:util"
import type { Claim } from "#contracts/stock/claim"
import { matchLevels } from "#medusa/tables/stock-levels"
import type { Transaction } from "#medusa/transaction"
import { sql } from "#platform/sql"
import type { ItemBook } from "./rules/item-book"

const MOVED = `item_id, batch_id, quantity, reason, note, author_id, key, pack_id, order_id, line_id, parcel_id,
  supplier, cost_pence, takings_pence, vat_rate, weighed_grams, carried_grams`
const CHANGING = "quantity, supplier, cost_pence, reduced_pence, sells_past_date, recall_id"
const FIXED = "id, item_id, location_id, code, date_kind, day"

const SAVE = `
  with batches as (
    insert into stock_batch (${FIXED}, ${CHANGING}, created_at)
    select ${FIXED}, ${CHANGING}, clock_timestamp() from jsonb_populate_recordset(null::stock_batch, :batches)
    on conflict (id) do update set updated_at = now(), (${CHANGING}) = (${CHANGING.replace(/\w+/g, "excluded.$&")})
  ), movements as (
    insert into stock_movement (${MOVED}, created_at)
    select ${MOVED}, coalesce(created_at, now()) from jsonb_populate_recordset(null::stock_movement, :movements)
  ), claims as (
    insert into stock_claim (sale_id, pack_id, item_id, content, unheard, created_at)
    select sale_id, pack_id, item_id, content, unheard, clock_timestamp()
    from jsonb_populate_recordset(null::stock_claim, :claims)
    on conflict (sale_id, pack_id, item_id) do update
      set content = excluded.content, unheard = stock_claim.unheard or excluded.unheard, updated_at = now()
  ), released as (
    delete from stock_claim where (sale_id, pack_id, item_id) in (
      select sale_id, pack_id, item_id from jsonb_populate_recordset(null::stock_claim, :released))
  ), doubted as (
    insert into count_request (item_id, cause)
    select item_id, cause from jsonb_populate_recordset(null::count_request, :counts) where cause is not null
    on conflict (item_id) do update set cause = excluded.cause, updated_at = now()
  )
  delete from count_request where item_id in (
    select item_id from jsonb_populate_recordset(null::count_request, :counts) where cause is null)`

function batchRows({ batches, stored }: ItemBook): object[] {
  return batches
    .filter((batch, index) => !isDeepStrictEqual(batch, stored.batches[index]))
    .map((batch) => ({
      ...{ id: batch.id, item_id: batch.itemId, location_id: batch.locationId, code: batch.code },
      ...{ date_kind: batch.date?.kind, day: batch.date?.day, quantity: batch.quantity },
      ...{ supplier: batch.supplier, cost_pence: batch.costPence, recall_id: batch.recallId },
      ...{ reduced_pence: batch.reducedPence, sells_past_date: batch.sellsPastDate },
    }))
}

function movementRows({ movements, itemId }: ItemBook): object[] {
  return movements.map(({ quantity, reason, note = "", key, supplier = "", ...moved }) => ({
    ...{ item_id: itemId, batch_id: moved.batchId, quantity, reason, note, key, supplier },
    ...{ author_id: moved.authorId, pack_id: moved.packId, created_at: moved.at },
    ...{ order_id: moved.orderId, line_id: moved.lineId, parcel_id: moved.parcelId },
    ...{ cost_pence: moved.costPence, takings_pence: moved.takingsPence, vat_rate: moved.vatRate },
    ...{ weighed_grams: moved.weight?.grams, carried_grams: moved.weight?.carriedGrams },
  }))
}

function keyOf({ saleId, packId }: Claim): string {
  return `${saleId} ${packId}`
}

function claimRows({ claims, stored }: ItemBook): object[] {
  const before = new Map(stored.claims.map((claim) => [keyOf(claim), claim]))
  return claims.flatMap((claim) => {
    const was = before.get(keyOf(claim))
    if (isDeepStrictEqual(claim, was)) return []
    const { saleId, packId, itemId, ...content } = claim
    const unheard = !isDeepStrictEqual(claim.trouble, was?.trouble ?? null)
    return { sale_id: saleId, pack_id: packId, item_id: itemId, content, unheard }
  })
}

function releasedRows({ claims, stored, itemId }: ItemBook): object[] {
  const kept = new Set(claims.map(keyOf))
  return stored.claims
    .filter((claim) => !kept.has(keyOf(claim)))
    .map(({ saleId, packId }) => ({ sale_id: saleId, pack_id: packId, item_id: itemId }))
}

function countRows({ itemId, countCause }: ItemBook): object[] {
  return countCause === undefined ? [] : [{ item_id: itemId, cause: countCause }]
}

/** Shares the batches among the orders afresh, stores all that has changed, and has Medusa's levels follow. */
export async function saveBooks(tx: Transaction, books: ItemBook[]): Promise<void> {
  for (const book of books) book.plan()
  const rows = Object.entries({
    batches: books.flatMap(batchRows),
    movements: books.flatMap(movementRows),
    claims: books.flatMap(claimRows),
    released: books.flatMap(releasedRows),
    counts: books.flatMap(countRows),
  })
  if (rows.every(([, list]) => list.length === 0)) return
  const bindings = rows.map(([name, list]) => [name, JSON.stringify(list)] as const)
  await sql(tx.container, SAVE, Object.fromEntries(bindings))

  const places = books.flatMap((book) => {
    const locationIds = book.movements.flatMap(
      ({ batchId }) => book.batch(batchId)?.locationId ?? [],
    )
    return [...new Set(locationIds)].map((locationId) => ({ itemId: book.itemId, locationId }))
  })
  await matchLevels(tx, places, books.flatMap(({ movements }) => movements)[0]?.orderId)
}
