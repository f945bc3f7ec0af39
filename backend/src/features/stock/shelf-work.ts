import type { MedusaContainer } from "@medusajs/framework/types"
import type { InputOf } from "#contracts/routes"
import { describeBatch, LOOSE } from "#contracts/stock/date-mark"
import { markOf } from "#contracts/stock/inputs"
import type { PackStock } from "#contracts/stock/stock-row"
import { Refusal } from "#platform/refusal"
import { sql } from "#platform/sql"
import { changePack } from "./change-pack"
import { savePackDetails } from "./pack-details"
import { requirePack } from "./read-pack"
import { countBatches, countShelf, receiveGoods, type Signed, wasteBatch } from "./actions/changes"
import { hasMark } from "./rules/batch"

function refuseIfMoved(shown: number | undefined, now: number | undefined, what: string): void {
  if (shown === undefined || now === undefined || shown === now) return
  const message = `${what} has just gone from ${shown} to ${now}. Check your figure and save again.`
  throw new Refusal({ code: "changed", message })
}

const RECEIVED_UNDER_KEY = `
  select batch_id as "batchId", quantity::float8, cost_pence as "costPence" from stock_movement where key = :key`

export function recordReceipt(
  container: MedusaContainer,
  packId: string,
  { quantity, supplier, costPence, formId, ...mark }: InputOf<"POST /admin/stock/:id/receipts">,
  asker: Signed,
): Promise<PackStock> {
  const signed = { ...asker, key: formId || asker.key }
  return changePack(container, packId, {}, async (book, tx) => {
    type Earlier = { batchId: string; quantity: number; costPence: number | null }
    const [earlier] = await sql<Earlier>(tx.container, RECEIVED_UNDER_KEY, {
      key: signed.key ?? null,
    })
    if (earlier) {
      const batch = book.batch(earlier.batchId) ?? LOOSE
      const isSame =
        earlier.quantity === quantity && (costPence ?? earlier.costPence) === earlier.costPence
      if (isSame && hasMark(batch, markOf(mark))) return
      const message = `Your first press did arrive, and added ${earlier.quantity} (${describeBatch(batch)}). Cancel this, and put that right with a count.`
      throw new Refusal({ code: "changed", message })
    }
    const usual = await requirePack(tx.container, packId)
    const details = {
      supplier: supplier || usual.supplier,
      costPence: costPence ?? usual.costPence,
    }
    receiveGoods(book, { ...markOf(mark), ...details, quantity }, signed)
    await savePackDetails(tx.container, [{ packId, ...details }])
  })
}

/** Goods that were packed or put out during the count may or may not be in it, so it is then refused. */
export function recordCount(
  container: MedusaContainer,
  packId: string,
  { shelfShown, total, batches }: InputOf<"POST /admin/stock/:id/counts">,
  signed: Signed,
): Promise<PackStock> {
  return changePack(container, packId, signed, (book) => {
    refuseIfMoved(shelfShown, book.onShelf, "The shelf's stock")
    if (total !== undefined) return countShelf(book, total, signed)
    for (const { batchId = "", shown } of batches)
      refuseIfMoved(shown, batchId ? (book.batch(batchId)?.quantity ?? 0) : undefined, "A batch")
    const counted = batches.map(({ batchId, quantity, ...mark }) =>
      batchId ? { batchId, quantity } : { ...markOf(mark), quantity },
    )
    countBatches(book, counted, signed)
  })
}

export function recordWaste(
  container: MedusaContainer,
  packId: string,
  { batchId, quantity, shown, note }: InputOf<"POST /admin/stock/:id/waste">,
  signed: Signed,
): Promise<PackStock> {
  return changePack(container, packId, signed, (book) => {
    refuseIfMoved(shown, book.batch(batchId)?.quantity, "This batch")
    wasteBatch(book, batchId, quantity, { ...signed, note })
  })
}
