import type { MedusaContainer } from "@medusajs/framework/types"
import { londonClock } from "#contracts/common/dates"
import { type Claim, claimContentSchema } from "#contracts/stock/claim"
import { currentShop } from "#features/settings"
import { SINGLES, SUPPLYING } from "#medusa/tables/stock-levels"
import { sql } from "#platform/sql"
import type { Calendar } from "./rules/batch"
import { ItemBook, type StoredItem } from "./rules/item-book"

export const BATCH_JSON = `json_build_object(
  'id', b.id, 'itemId', b.item_id, 'locationId', b.location_id, 'code', b.code,
  'date', case when b.day is not null then json_build_object('kind', b.date_kind, 'day', b.day) end,
  'quantity', b.quantity, 'supplier', b.supplier, 'costPence', b.cost_pence, 'reducedPence', b.reduced_pence,
  'sellsPastDate', b.sells_past_date, 'recallId', b.recall_id)`

export const CLAIM_JSON = `c.content || jsonb_build_object('saleId', c.sale_id, 'packId', c.pack_id, 'itemId', c.item_id)`

const READ = `
  select item.id as "itemId",
    to_json(array(
      select ${BATCH_JSON} from stock_batch b
      where b.item_id = item.id and (:whole or quantity <> 0) order by created_at, b.id
    )) as batches,
    to_json(array(
      select ${CLAIM_JSON} from stock_claim c where c.item_id = item.id order by created_at, sale_id, pack_id
    )) as claims,
    array${SUPPLYING} as supplying,
    (select max(cost_pence) from ${SINGLES} single join pack_detail using (pack_id) where item_id = item.id) as "costPence",
    array(
      select json_build_object('id', id, 'scope', scope, 'isOpen', closed_at is null, 'at', created_at) from recall
      where item.id = any(item_ids) and (closed_at is null or closed_at > now() - interval '6 months')
      order by created_at
    ) as recalls
  from unnest(cast(:itemIds as text[])) as item (id)`

export function parseClaim({ saleId, packId, itemId, ...content }: Claim): Claim {
  return { saleId, packId, itemId, ...claimContentSchema.parse(content) }
}

export function stockCalendar(): Calendar {
  return { ...currentShop().settings.dates, today: londonClock(new Date()).day }
}

export class Books {
  private readonly byItem: Map<string, ItemBook>

  constructor(readonly all: ItemBook[]) {
    this.byItem = new Map(all.map((book) => [book.itemId, book]))
  }

  /** Only what was opened is locked, so asking for another item is a fault. */
  of(itemId: string): ItemBook {
    const book = this.byItem.get(itemId)
    if (!book) throw new Error(`The stock of ${itemId} has not been read`)
    return book
  }
}

/** A writer needs the `whole` of each, because goods can go back into a batch that was empty. */
export async function readBooks(
  container: MedusaContainer,
  itemIds: string[],
  whole = false,
): Promise<Books> {
  const ids = [...new Set(itemIds)]
  const items = ids.length ? await sql<StoredItem>(container, READ, { itemIds: ids, whole }) : []
  const [calendar, home] = [stockCalendar(), currentShop().ids.stockLocationId]
  return new Books(
    items.map(
      (item) => new ItemBook({ ...item, claims: item.claims.map(parseClaim) }, calendar, home),
    ),
  )
}
