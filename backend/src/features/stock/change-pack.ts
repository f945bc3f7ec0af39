import type { MedusaContainer } from "@medusajs/framework/types"
import type { PackStock } from "#contracts/stock/stock-row"
import type { Transaction } from "#medusa/transaction"
import { invalid } from "#platform/refusal"
import { changeStock, findUsedKeys } from "./change-stock"
import { readPackStock, requirePack } from "./read-pack"
import type { Signed } from "./actions/changes"
import type { ItemBook } from "./rules/item-book"

/** Does `work` to one pack's stock, unless that has been done under this key. Gives the pack as it then stands. */
export async function changePack(
  container: MedusaContainer,
  packId: string,
  { key }: Pick<Signed, "key">,
  work: (book: ItemBook, tx: Transaction) => void | Promise<void>,
): Promise<PackStock> {
  const { inventoryItemId: itemId, stock } = await requirePack(container, packId)
  if (stock === null) throw invalid("This product's stock is not counted")
  if (!itemId) throw invalid("This is a kit. Change the stock of its parts.")
  await changeStock(container, [itemId], async (books, tx) => {
    if (!key || (await findUsedKeys(tx, [key])).size === 0) await work(books.of(itemId), tx)
  })
  return readPackStock(container, packId)
}
