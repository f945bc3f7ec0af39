import type { MedusaContainer } from "@medusajs/framework/types"
import { metadataList } from "#contracts/catalogue/metadata"
import { sum } from "#contracts/common/pence"
import type { InputOf } from "#contracts/routes"
import { type ShortDatedBatch, type ShortDates, worthOfOne } from "#contracts/stock/short-dates"
import { productIndex } from "#features/catalogue"
import { readBooks, readOtherPlaces, stockCalendar, toBatchRows } from "#features/stock"
import { NAMED_ITEMS } from "#medusa/tables/stock-levels"
import { catchUp } from "#platform/mirrors"
import { addDays } from "#platform/rules/calendar"
import { eachWord, sqlWithoutJit } from "#platform/sql"

interface Found {
  id: string
  itemId: string
  variantId: string | null
  productName: string
  brands: unknown
  size: string
  shelf: string
  quantity: number
  reducedPence: number | null
  costPence: number | null
}

const FIND = `
  select b.id, b.item_id as "itemId", item.pack_id as "variantId", item.name as "productName", item.brands, item.size,
    coalesce(d.shelf, '') as shelf, b.quantity::float8, b.reduced_pence as "reducedPence",
    coalesce(b.cost_pence, d.cost_pence) as "costPence"
  from stock_batch b join ${NAMED_ITEMS} item on item.id = b.item_id left join pack_detail d using (pack_id)
  where b.quantity <> 0 and b.quantity > 0 and b.recall_id is null and b.day <= greatest(:useBy, :bestBefore)
    and b.day <= case b.date_kind when 'useBy' then :useBy else :bestBefore end
    and lower(concat_ws(' ', item.name, item.size, item.brands, b.code, d.shelf)) like all (cast(:words as text[]))
  order by b.day, lower(item.name), b.id`

function priceOf({ variantId }: Found): Pick<ShortDatedBatch, "pricePence" | "stepGrams"> {
  const { weighed, pricePence = null } = productIndex.pack(variantId ?? "")?.pack ?? {}
  return weighed ? { pricePence: weighed.perKgPence, stepGrams: weighed.stepGrams } : { pricePence }
}

/** The batches that have left sale, or will within so many days, the soonest first. */
export async function readShortDates(
  container: MedusaContainer,
  { days, q, limit, offset }: InputOf<"GET /admin/short-dates">,
): Promise<ShortDates> {
  await catchUp()
  const { today, useByDays, bestBeforeDays } = stockCalendar()
  const found = await sqlWithoutJit<Found>(container, FIND, {
    useBy: addDays(today, days + useByDays),
    bestBefore: addDays(today, days + bestBeforeDays),
    words: eachWord(q),
  })
  const page = found.slice(offset, offset + limit)
  const books = await readBooks(
    container,
    page.map(({ itemId }) => itemId),
  )
  const places = await readOtherPlaces(container, books.all)
  const batches = books.all.flatMap((book) => toBatchRows(book, places))
  return {
    count: found.length,
    units: sum(found.map(({ quantity }) => quantity)),
    shelfPence: sum(
      found.map((row) => row.quantity * (worthOfOne({ ...row, ...priceOf(row) }) ?? 0)),
    ),
    costPence: sum(found.map(({ quantity, costPence }) => quantity * (costPence ?? 0))),
    rows: page.flatMap((row) => {
      const { variantId, productName, brands, size, shelf } = row
      const batch = batches.find(({ id }) => id === row.id)
      const brand = metadataList({ brands }, "brands").join(", ") || null
      return batch ? { ...batch, variantId, productName, brand, size, shelf, ...priceOf(row) } : []
    }),
  }
}
