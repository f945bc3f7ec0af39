import { createHash } from "node:crypto"
import type { MedusaContainer } from "@medusajs/framework/types"
import { currentShop } from "#features/settings"
import { findUsedKeys, ItemBook, readBooks, stockCalendar } from "#features/stock"
import type { HeldProduct } from "#medusa/tables/held-products"
import type { Match } from "./rules/plan/match-products"
import type { StockSetting } from "./rules/plan/plan-stock"
import type { CatalogueFile } from "./rules/read/imported-product"

export async function readStockSetting(
  container: MedusaContainer,
  { exportedUnits }: CatalogueFile,
  batch: Match[],
  held: HeldProduct[],
): Promise<StockSetting> {
  const keyOf: StockSetting["keyOf"] = (packId, { exportedStock, stock, batches }) => {
    if (exportedStock === undefined || (exportedStock === stock && !batches)) return undefined
    const counts = batches?.map(({ code, date, quantity }) => [code, date, quantity])
    const edit = JSON.stringify([exportedUnits, packId, exportedStock, stock, counts])
    return `import:${createHash("sha256").update(edit).digest("base64url")}`
  }
  const packs = batch
    .flatMap((match) => match.packs)
    .filter(({ given }) => given.stock !== undefined || given.batches)
  const packIds = new Set(packs.map(({ variantId }) => variantId))
  const itemIds = held
    .flatMap(({ variants }) => variants)
    .flatMap(({ id, stock }) => (stock && packIds.has(id) ? stock.itemId : []))
  const keys = packs.flatMap(({ variantId, given }) => keyOf(variantId ?? "", given) ?? [])

  const books = await readBooks(container, itemIds, true)
  const [calendar, home] = [stockCalendar(), currentShop().ids.stockLocationId]
  const empty = { itemId: "", batches: [], claims: [], supplying: [], costPence: null, recalls: [] }
  return {
    keyOf,
    usedKeys: await findUsedKeys({ container }, keys),
    bookOf: (itemId) => new ItemBook(itemId ? books.of(itemId).stored : empty, calendar, home),
  }
}
