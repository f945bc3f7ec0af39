import type { MedusaNextFunction, MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { Modules } from "@medusajs/framework/utils"
import { z } from "zod"
import { parseOrRefuse, Refusal } from "#platform/refusal"

const ONE_LEVEL = /inventory-items\/([^/]+)\/location-levels\/([^/?]+)/

const editSchema = z.object({
  inventory_item_id: z.string(),
  location_id: z.string(),
  stocked_quantity: z.number(),
  shown_quantity: z.number("shown_quantity must be the figure as it was read"),
})

function hasShown(edit: unknown): edit is { shown_quantity?: unknown } {
  return typeof edit === "object" && edit !== null && "shown_quantity" in edit
}

/** Medusa's own schemas refuse the field, so it is taken out of the request. */
function takeEdits(req: MedusaRequest): z.output<typeof editSchema>[] {
  const { update } = (req.body ?? {}) as { update?: unknown }
  const [, inventory_item_id, location_id] = ONE_LEVEL.exec(req.originalUrl) ?? []
  const sent: unknown[] = Array.isArray(update) ? update : [req.body]
  return sent.filter(hasShown).map((edit) => {
    const read = parseOrRefuse(editSchema, { inventory_item_id, location_id, ...edit })
    delete edit.shown_quantity
    return read
  })
}

/** Medusa's stock forms are mended to send the figure that they showed, so that none undoes a sale made since. */
export async function refuseStaleLevels(
  req: MedusaRequest,
  _res: MedusaResponse,
  next: MedusaNextFunction,
): Promise<void> {
  const edits = takeEdits(req)
  if (edits.length === 0) return next()
  const inventory = req.scope.resolve(Modules.INVENTORY)
  const levels = await inventory.listInventoryLevels({
    inventory_item_id: edits.map((edit) => edit.inventory_item_id),
  })
  for (const { inventory_item_id, location_id, shown_quantity, stocked_quantity } of edits) {
    const level = levels.find(
      (one) => one.inventory_item_id === inventory_item_id && one.location_id === location_id,
    )
    // A repeat finds its own figure.
    if (!level || [shown_quantity, stocked_quantity].includes(Number(level.stocked_quantity)))
      continue
    const { sku, title } = await inventory.retrieveInventoryItem(inventory_item_id)
    throw new Refusal({
      code: "changed",
      message: `The stock of ${sku || title || "this item"} has gone from ${shown_quantity} to ${Number(level.stocked_quantity)} since this page showed it, so nothing was saved. Reload the page to change it.`,
    })
  }
  next()
}
