import type { MedusaContainer } from "@medusajs/framework/types"
import { Modules, ProductVariantWorkflowEvents } from "@medusajs/framework/utils"
import type { InputOf } from "#contracts/routes"
import { stockChangeSchema } from "#contracts/stock/inputs"
import type { PackStock } from "#contracts/stock/stock-row"
import { announce } from "#medusa/events"
import { withLock } from "#platform/locks"
import { mergeEdit } from "#platform/merge-edit"
import { invalid, Refusal } from "#platform/refusal"
import { changePack } from "./change-pack"
import { savePackDetails } from "./pack-details"
import { readPackStock, requirePack } from "./read-pack"
import { adjustForSale, type Signed } from "./actions/changes"

const WORDING = { labels: { shelf: "Shelf place" } }

/** Refuses a figure that was worked out from an old one, which would put sold goods back on sale. */
async function applyChange(
  container: MedusaContainer,
  packId: string,
  { stock, reorderLevel, ...details }: InputOf<"POST /admin/stock/:id">,
  signed: Signed,
): Promise<void> {
  if (stock)
    await changePack(container, packId, signed, async (book, tx) => {
      const now = (await requirePack(tx.container, packId)).stock
      if (now !== stock.from) {
        throw new Refusal({
          code: "changed",
          message: `Not saved: the stock has just gone from ${stock.from} to ${now}. Check your figure and update again.`,
        })
      }
      const by = stock.to - stock.from
      if (by < 0 && book.onShelf + by < 0)
        throw invalid("Some of this stock is at another location. Change it on the Inventory page.")
      adjustForSale(book, by, signed)
      book.countCause = null
    })
  if (reorderLevel !== undefined) {
    // Medusa merges metadata, and an empty string removes a key.
    await container
      .resolve(Modules.PRODUCT)
      .updateProductVariants(packId, { metadata: { reorder_level: reorderLevel ?? "" } })
    await announce(container, ProductVariantWorkflowEvents.UPDATED, [packId])
  }
  if (Object.keys(details).length > 0) await savePackDetails(container, [{ packId, ...details }])
}

export async function updateStock(
  container: MedusaContainer,
  packId: string,
  body: unknown,
  signed: Signed,
): Promise<PackStock> {
  await withLock(container, `pack-details:${packId}`, async () => {
    const { supplier, costPence, shelf } = await requirePack(container, packId)
    const stored: Record<string, unknown> = { supplier, costPence, shelf }
    const merged = mergeEdit(stockChangeSchema, body, stored, WORDING)
    // Goods in and the import write these too, without this lock.
    const changes = Object.entries(merged).filter(([name, value]) => value !== stored[name])
    await applyChange(container, packId, Object.fromEntries(changes), signed)
  })
  return readPackStock(container, packId)
}
