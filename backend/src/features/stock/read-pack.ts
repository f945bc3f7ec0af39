import type { MedusaContainer } from "@medusajs/framework/types"
import { Modules } from "@medusajs/framework/utils"
import type { Paged, PageRange } from "#contracts/common/paging"
import { orderNumber } from "#contracts/orders/order"
import type { BatchRow, MovementRow } from "#contracts/stock/movement"
import type { PackStock, StockRow } from "#contracts/stock/stock-row"
import { readStock } from "#medusa/tables/stock-rows"
import { AUTHORS } from "#medusa/tables/views"
import { notFound } from "#platform/refusal"
import { sql } from "#platform/sql"
import { readBooks } from "./read-books"
import { type Batch, lastDayOnSale, soonestFirst, standingOf } from "./rules/batch"
import type { ItemBook } from "./rules/item-book"

export async function requirePack(container: MedusaContainer, id: string): Promise<StockRow> {
  const pack = await readStock(container, id)
  if (!pack) throw notFound("Product not found")
  return pack
}

/** The names of the locations other than the shop's own that these books have stock at. */
export async function readOtherPlaces(
  container: MedusaContainer,
  books: ItemBook[],
): Promise<Map<string, string>> {
  const id = books.flatMap(({ batches, home }) =>
    batches.flatMap(({ locationId }) => (locationId === home ? [] : locationId)),
  )
  if (id.length === 0) return new Map()
  const places = await container.resolve(Modules.STOCK_LOCATION).listStockLocations({ id })
  return new Map(places.map((place) => [place.id, place.name]))
}

export function toBatchRows(book: ItemBook, places: Map<string, string>): BatchRow[] {
  const { free } = book.plan()
  const toRow = (batch: Batch): BatchRow => {
    const { id, code, date, quantity, supplier, reducedPence, sellsPastDate } = batch
    return {
      ...{ id, code, date, quantity, supplier, reducedPence, sellsPastDate },
      held: quantity - (free.get(id) ?? quantity),
      standing: standingOf(batch, book.calendar),
      lastDayOnSale: date && lastDayOnSale(date, book.calendar),
      costPence: batch.costPence ?? book.stored.costPence,
      elsewhere: places.get(batch.locationId) ?? null,
    }
  }
  return soonestFirst(book.batches.filter(({ quantity }) => quantity !== 0)).map(toRow)
}

export async function readPackStock(container: MedusaContainer, id: string): Promise<PackStock> {
  const pack = await requirePack(container, id)
  if (!pack.inventoryItemId) return { ...pack, batches: [], usualDateKind: null }
  const book = (await readBooks(container, [pack.inventoryItemId], true)).of(pack.inventoryItemId)
  return {
    ...pack,
    batches: toBatchRows(book, await readOtherPlaces(container, [book])),
    usualDateKind: book.batches.findLast(({ date }) => date)?.date?.kind ?? null,
  }
}

// The balance is worked back from today's, so the latest page costs the same however long the history is.
const HISTORY = `
  with page as (
    select *, coalesce(sum(quantity) over (order by id desc rows between unbounded preceding and 1 preceding), 0) as since
    from stock_movement where item_id = :itemId order by id desc limit :limit offset :offset
  )
  select m.id::text, to_json(m.created_at) as at, reason, m.quantity::float8, note, b.code, m.supplier,
    m.cost_pence as "costPence",
    case when b.day is not null then json_build_object('kind', b.date_kind, 'day', b.day) end as date,
    ((select sum(quantity) from stock_batch where item_id = :itemId) - since)::float8 as balance,
    (select name from ${AUTHORS} author where author.id = m.author_id) as by,
    m.order_id as "orderId", (select display_id from order_record where order_id = m.order_id) as "displayId"
  from page m join stock_batch b on b.id = m.batch_id order by m.id desc`

/** The latest first. */
export async function readMovements(
  container: MedusaContainer,
  packId: string,
  { limit, offset }: PageRange,
): Promise<Paged<MovementRow>> {
  const { inventoryItemId: itemId } = await requirePack(container, packId)
  type Row = Omit<MovementRow, "order"> & { orderId: string; displayId: number | null }
  const [rows, [total]] = await Promise.all([
    sql<Row>(container, HISTORY, { itemId, limit, offset }),
    sql<{ count: number }>(
      container,
      "select count(*)::int from stock_movement where item_id = :itemId",
      { itemId },
    ),
  ])
  return {
    count: total?.count ?? 0,
    rows: rows.map(({ orderId: id, displayId, ...row }) => ({
      ...row,
      order: displayId === null ? null : { id, number: orderNumber(displayId) },
    })),
  }
}
