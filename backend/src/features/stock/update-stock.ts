import type { MedusaContainer } from "@medusajs/framework/types"
import {
  InventoryLevelWorkflowEvents,
  Modules,
  ProductVariantWorkflowEvents,
} from "@medusajs/framework/utils"
import type { StockRow } from "#contracts/stock/stock-row"
import { currentShop } from "#features/settings"
import { announce } from "#medusa/events"
import { readStock } from "#medusa/tables/stock-rows"
import { withLock } from "#platform/locks"
import { invalid, notFound, Refusal } from "#platform/refusal"

interface StockChange {
  /** `from` is the figure that the owner was looking at. */
  stock?: { from: number; to: number }
  reorderLevel?: number | null
}

async function requirePack(container: MedusaContainer, variantId: string): Promise<StockRow> {
  const pack = await readStock(container, variantId)
  if (!pack) throw notFound("Product not found")
  return pack
}

async function adjust(container: MedusaContainer, itemId: string, by: number): Promise<void> {
  const inventory = container.resolve(Modules.INVENTORY)
  const { stockLocationId } = currentShop().ids
  const place = { inventory_item_id: itemId, location_id: stockLocationId }
  const [level] = await inventory.listInventoryLevels(place)
  if (by < 0 && Number(level?.available_quantity ?? 0) + by < 0) {
    throw invalid("Some of this stock is at another location. Change it on the Inventory page.")
  }
  const { id } = await (level
    ? inventory.adjustInventory(itemId, stockLocationId, by)
    : inventory.createInventoryLevels({ ...place, stocked_quantity: by }))
  await announce(container, InventoryLevelWorkflowEvents[level ? "UPDATED" : "CREATED"], [id])
}

/** Refuses a figure that was worked out from an old one, which would put sold goods back on sale. */
export async function updateStock(
  container: MedusaContainer,
  variantId: string,
  { stock, reorderLevel }: StockChange,
): Promise<StockRow> {
  const { inventoryItemId, stock: counted } = await requirePack(container, variantId)
  if (stock) {
    if (counted === null) throw invalid("This product's stock is not counted")
    if (!inventoryItemId) throw invalid("This is a kit. Change the stock of its parts.")
    // Medusa takes the lock of this name to reserve stock for an order.
    await withLock(container, inventoryItemId, async () => {
      const now = (await requirePack(container, variantId)).stock
      if (now !== stock.from) {
        throw new Refusal({
          code: "changed",
          message: `Not saved: the stock has just gone from ${stock.from} to ${now}. Check your figure and update again.`,
        })
      }
      await adjust(container, inventoryItemId, stock.to - stock.from)
    })
  }
  if (reorderLevel !== undefined) {
    // Medusa merges metadata, and an empty string removes a key.
    await container
      .resolve(Modules.PRODUCT)
      .updateProductVariants(variantId, { metadata: { reorder_level: reorderLevel ?? "" } })
    await announce(container, ProductVariantWorkflowEvents.UPDATED, [variantId])
  }
  return requirePack(container, variantId)
}
