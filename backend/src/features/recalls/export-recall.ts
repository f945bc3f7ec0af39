import type { MedusaResponse } from "@medusajs/framework/http"
import type { MedusaContainer } from "@medusajs/framework/types"
import { MAIL_OUTCOMES, type RecallBuyer } from "#contracts/recalls/recall"
import { describeBatch } from "#contracts/stock/date-mark"
import { MOVEMENT_REASONS, type MovementReason } from "#contracts/stock/movement"
import { RECALL_CERTAINTY } from "#contracts/stock/recall-scope"
import { type Batch, BATCH_JSON } from "#features/stock"
import { streamCsv } from "#platform/csv"
import { sql } from "#platform/sql"
import { readBuyers } from "./read-buyers"
import { IS_RECALLED, readSummary } from "./read-summary"
import { readRecall, type StoredRecall } from "./stored-recall"

const BUYERS_AT_ONCE = 1000

interface Row {
  record: string
  at: string
  batch: string
  quantity: number | null
  supplier?: string
  note?: string
  buyer?: RecallBuyer
}

const MOVEMENTS = `
  select reason, to_json(m.created_at) as at, m.quantity::float8, m.note, ${BATCH_JSON} as batch,
    m.supplier
  from stock_movement m join stock_batch b on b.id = m.batch_id
  where m.item_id = any(:itemIds) and ${IS_RECALLED} and order_id is null and m.quantity <> 0 order by m.id`

async function* rowsOf(container: MedusaContainer, recall: StoredRecall): AsyncGenerator<Row[]> {
  const { id, itemIds, batchIds, at, affected, notice } = recall
  type Moved = Pick<Row, "at" | "quantity" | "note" | "supplier"> & {
    reason: MovementReason
    batch: Batch
  }
  const movements = await sql<Moved>(container, MOVEMENTS, { id, itemIds, batchIds })
  const { shelf } = await readSummary(container, id)
  yield [
    { record: "Recall", at, batch: affected, quantity: null, note: notice },
    ...movements.map(({ reason, batch, ...moved }) => ({
      ...moved,
      record: reason === "sold" ? "Sold at the till" : MOVEMENT_REASONS[reason],
      batch: describeBatch(batch),
    })),
    ...shelf.map(({ quantity, ...mark }) => ({
      ...{ record: "Held off sale", at: new Date().toISOString() },
      ...{ batch: describeBatch(mark), quantity },
    })),
  ]
  for (let offset = 0, count = 1; offset < count; offset += BUYERS_AT_ONCE) {
    const page = await readBuyers(container, id, { q: "", limit: BUYERS_AT_ONCE, offset })
    count = page.count
    yield page.rows.map((buyer) => ({
      ...{ record: buyer.seeded ? "Demo order" : "Order", at: buyer.placedAt, buyer },
      ...{ batch: buyer.batches, quantity: buyer.units, note: RECALL_CERTAINTY[buyer.certainty] },
    }))
  }
}

/** One step back and one step forward, as an officer asks: who supplied it, and where it all went. */
export async function exportRecall(
  container: MedusaContainer,
  id: string,
  res: MedusaResponse,
): Promise<void> {
  const recall = await readRecall(container, id)
  const suppliers = (await readSummary(container, id)).suppliers.join(", ")
  await streamCsv(res, "recall", rowsOf(container, recall), {
    Record: ({ record }) => record,
    Date: ({ at }) => new Date(at),
    Product: ({ buyer }) => buyer?.goods ?? recall.name,
    Batch: ({ batch }) => batch,
    Quantity: ({ quantity }) => quantity,
    Supplier: ({ record, supplier, buyer }) =>
      record === "Recall" || buyer?.certainty === "sure" ? suppliers : (supplier ?? null),
    Note: ({ note }) => note ?? null,
    Order: ({ buyer }) => buyer?.number ?? null,
    "Not sent": ({ buyer }) => buyer?.unsent ?? null,
    Status: ({ buyer }) => buyer?.state ?? null,
    Name: ({ buyer }) => buyer?.name ?? null,
    "E-mail": ({ buyer }) => buyer?.email ?? null,
    Phone: ({ buyer }) => buyer?.phone ?? null,
    Address: ({ buyer }) => buyer?.address ?? null,
    Notice: ({ buyer }) => MAIL_OUTCOMES[buyer?.mail ?? ""] ?? null,
    "Credited (£)": ({ buyer }) => (buyer ? buyer.refundedPence / 100 : null),
  })
}
