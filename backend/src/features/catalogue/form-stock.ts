import type { MedusaContainer } from "@medusajs/framework/types"
import type { ProductForm } from "#contracts/catalogue/product-form"
import { LOOSE } from "#contracts/stock/date-mark"
import { currentShop } from "#features/settings"
import { adjustForSale, changeStock, findUsedKeys } from "#features/stock"
import { isOffSale } from "#medusa/tables/off-sale"
import type { StoredProduct } from "#medusa/tables/stored-products"
import { sql } from "#platform/sql"
import { readStoredProduct } from "./stored-products"

type Pack = ProductForm["packs"][number]

const NOTE = "Product form"
const BY_HAND = "m.reason in ('opening', 'received', 'counted')"

/** Made of what was typed, and not of the request, so that it outlasts changes to other fields. */
function keyOf({ id, stock, stockShown, stockVersion }: Pack): string {
  return `product-form:${id}:${stockVersion ?? `from-${stockShown}`}:${Number(stock)}`
}

function isEdited(pack: Pack): pack is Pack & { stockShown: number } {
  return pack.stockShown !== null && Number(pack.stock) !== pack.stockShown
}

function stockOf(product: StoredProduct, packId: string): StoredProduct["variants"][0]["stock"] {
  return product.variants.find(({ id }) => id === packId)?.stock ?? null
}

/**
 * Whether this very change has been made. Without a version, last week's 55 to 100 looks like today's,
 * so it is a repeat only if it is the last change that staff made, within a day, and 55 is out of date.
 */
async function isDone(
  container: MedusaContainer,
  product: StoredProduct,
  pack: Pack,
): Promise<boolean> {
  const stock = stockOf(product, pack.id)
  const isVersioned = pack.stockVersion !== null
  if (!stock || (!isVersioned && Math.max(0, stock.available) === pack.stockShown)) return false
  const [found] = await sql(
    container,
    `select from stock_movement done where key = :key and (:isVersioned or (
       created_at > now() - interval '1 day' and not exists (
         select from stock_movement m where item_id = :itemId and id > done.id and ${BY_HAND}
           and key is distinct from :key))) limit 1`,
    { key: keyOf(pack), itemId: stock.itemId, isVersioned },
  )
  return Boolean(found)
}

async function movedByHand(
  container: MedusaContainer,
  itemId: string,
  version: number,
): Promise<number> {
  const [moved] = await sql<{ units: number }>(
    container,
    `select coalesce(sum(m.quantity), 0)::int as units
     from stock_movement m join stock_batch b on b.id = m.batch_id
     where m.item_id = :itemId and m.id > :version and ${BY_HAND}
       and b.location_id = :locationId and not ${isOffSale()}`,
    { itemId, version, locationId: currentShop().ids.stockLocationId },
  )
  return moved?.units ?? 0
}

/**
 * The `stored` pack, with the stock that the form showed plus what staff have counted or received
 * since. Set against that, a colleague's figure clashes with the typed one, and a sale does not.
 */
export async function withoutSales(
  container: MedusaContainer,
  product: StoredProduct,
  stored: Pack,
  typed: Pack | undefined,
): Promise<Pack> {
  const itemId = stockOf(product, stored.id)?.itemId
  if (!typed) return stored
  const { stock, stockShown, stockVersion } = typed
  const asTyped = { ...stored, stock, stockShown, stockVersion }
  if (!itemId || !isEdited(typed) || stockVersion === null) return asTyped
  if (await isDone(container, product, typed)) return asTyped
  const units = Math.max(0, typed.stockShown + (await movedByHand(container, itemId, stockVersion)))
  return { ...asTyped, stock: String(units), stockShown: units }
}

/** Stock moves by the difference that was typed, so a sale made meanwhile still counts. */
export async function saveTypedStock(
  container: MedusaContainer,
  product: StoredProduct,
  packs: Pack[],
  authorId: string,
): Promise<void> {
  const edits = packs.filter(isEdited).flatMap((pack) => {
    const itemId = stockOf(product, pack.id)?.itemId
    return itemId ? { pack, itemId } : []
  })
  if (edits.length === 0) return
  const itemIds = edits.map(({ itemId }) => itemId)
  await changeStock(container, itemIds, async (books, tx) => {
    const now = await readStoredProduct(tx.container, product.id)
    for (const { pack, itemId } of edits) {
      const available = stockOf(now, pack.id)?.available
      if (available === undefined || (await isDone(tx.container, now, pack))) continue
      const wanted = Math.max(0, Math.max(0, available) + Number(pack.stock) - pack.stockShown)
      const signed = { authorId, note: NOTE, key: keyOf(pack) }
      adjustForSale(books.of(itemId), wanted - available, signed)
    }
  })
}

/** Gives a new product its stock, unless it has had it. `units` is in the order of its packs. */
export async function openStock(
  container: MedusaContainer,
  { id, variants }: StoredProduct,
  units: number[],
  authorId: string,
): Promise<void> {
  const key = `product-form:${id}`
  const itemIds = variants.flatMap(({ stock }) => stock?.itemId ?? [])
  await changeStock(container, itemIds, async (books, tx) => {
    if ((await findUsedKeys(tx, [key])).size > 0) return
    for (const [rank, { stock }] of variants.entries()) {
      const book = stock && books.of(stock.itemId)
      const cause = { reason: "opening", authorId, note: NOTE, key } as const
      book?.move(book.batchMarked(LOOSE), units[rank] ?? 0, cause)
    }
  })
}
