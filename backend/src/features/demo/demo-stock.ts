import type { MedusaContainer } from "@medusajs/framework/types"
import { Modules } from "@medusajs/framework/utils"
import { londonClock } from "#contracts/common/dates"
import type { ShopIds } from "#contracts/settings/stored"
import { DEFAULT_DATE_RULE } from "#contracts/stock/date-mark"
import { currentShop } from "#features/settings"
import {
  changeStock,
  ItemBook,
  lastDayOnSale,
  saveBooks,
  savePackDetails,
  stockCalendar,
} from "#features/stock"
import { PACKS } from "#medusa/tables/views"
import { inTransaction } from "#medusa/transaction"
import { catchUp } from "#platform/mirrors"
import { addDays } from "#platform/rules/calendar"
import { sql } from "#platform/sql"
import type { DemoProduct } from "./demo-files"
import { DEMO_CODE, DEMO_NOTE, planBatches, planDetails, renewedMark } from "./rules/plan-batches"

const SIGNED = { authorId: null, note: DEMO_NOTE }

/** Dated from today. It runs before the shop has read its settings, so it makes its own books. */
export async function createDemoStock(
  container: MedusaContainer,
  { stockLocationId: home }: ShopIds,
  products: DemoProduct[],
): Promise<void> {
  const packs = products.flatMap((product) => product.variants.map((pack) => ({ product, pack })))
  const sku = packs.map(({ pack }) => pack.sku)
  const idsOf = (records: { id: string; sku?: string | null }[]): Map<unknown, string> =>
    new Map(records.map(({ id, sku }) => [sku, id]))
  const itemIds = idsOf(await container.resolve(Modules.INVENTORY).listInventoryItems({ sku }))
  const packIds = idsOf(await container.resolve(Modules.PRODUCT).listProductVariants({ sku }))
  const calendar = { ...DEFAULT_DATE_RULE, today: londonClock(new Date()).day }

  const books = packs.map(({ product, pack }) => {
    const { supplier, costPence } = planDetails(product, pack)
    const empty = { batches: [], claims: [], recalls: [], supplying: [home], costPence }
    const book = new ItemBook({ ...empty, itemId: itemIds.get(pack.sku) ?? "" }, calendar, home)
    const planned = planBatches(product, pack, calendar.today)
    // A pack that is sold out needs its level too.
    for (const { quantity, reducedPence, ...mark } of planned.filter(
      (batch, index) => batch.quantity > 0 || index === planned.length - 1,
    )) {
      book.receive(mark, quantity, { ...SIGNED, supplier, costPence })
      book.batchMarked(mark).reducedPence = reducedPence
    }
    return book
  })
  await inTransaction(container, async (tx) => {
    await saveBooks(tx, books)
    await savePackDetails(
      tx.container,
      packs.map(({ product, pack }) => ({
        ...planDetails(product, pack),
        packId: packIds.get(pack.sku) ?? "",
      })),
    )
  })
}

/** Swaps each of the demo's own batches for a fresh one on its last day, so that an old demo never empties itself. */
export async function renewDemoStock(container: MedusaContainer): Promise<void> {
  if (!currentShop().hasDemoData) return
  const calendar = stockCalendar()
  const { today, useByDays, bestBeforeDays } = calendar
  const due = await sql<{ id: string; itemId: string }>(
    container,
    `select id, item_id as "itemId" from stock_batch b
     where quantity <> 0 and day <= :last and code ^@ :code and recall_id is null and not sells_past_date
       and exists (select from stock_movement where item_id = b.item_id and batch_id = b.id and note = :note)
       and day <= case date_kind when 'useBy' then :useBy else :bestBefore end`,
    {
      ...{
        code: DEMO_CODE,
        note: DEMO_NOTE,
        last: addDays(today, Math.max(useByDays, bestBeforeDays)),
      },
      ...{ useBy: addDays(today, useByDays), bestBefore: addDays(today, bestBeforeDays) },
    },
  )
  if (due.length === 0) return
  const itemIds = due.map(({ itemId }) => itemId)
  await changeStock(container, itemIds, (books) => {
    for (const { id, itemId } of due) {
      const book = books.of(itemId)
      const old = book.batch(id)
      if (!old?.date || old.quantity <= 0 || old.recallId) continue
      const { quantity, supplier, costPence, reducedPence, date } = old
      // Counted from the owner's margin, or a long one would put the new batch off sale too.
      const margin = (Date.parse(date.day) - Date.parse(lastDayOnSale(date, calendar))) / 86_400_000
      const mark = renewedMark(
        id,
        date.kind,
        addDays(today, Math.max(0, margin - 3)),
        reducedPence !== null,
      )
      book.move(old, -quantity, { ...SIGNED, reason: "counted" })
      book.receive(mark, quantity, { ...SIGNED, supplier, costPence })
      book.batchMarked(mark).reducedPence = reducedPence
    }
  })
  await catchUp()
}

/** After its products, whose deletion has emptied their batches. */
export async function removeDemoStock(container: MedusaContainer): Promise<void> {
  await sql(
    container,
    `with gone as (
       select item_id from stock_movement where note = :note
       except select item_id from stock_batch where quantity <> 0
     ), movements as (delete from stock_movement where item_id in (table gone)),
     batches as (delete from stock_batch where item_id in (table gone)),
     claims as (delete from stock_claim where item_id in (table gone)),
     recalls as (delete from recall where item_ids && array(table gone) returning id),
     lines as (delete from recall_line where recall_id in (table recalls)),
     counts as (delete from count_request where item_id in (table gone))
     delete from pack_detail where supplier like 'Demo % Supplier' and pack_id in (select id from ${PACKS} v where deleted)`,
    { note: DEMO_NOTE },
  )
}
