import type { MedusaContainer } from "@medusajs/framework/types"
import type { DespatchedOrder, DespatchReport } from "#contracts/couriers/despatch"
import type { Carrier } from "#contracts/delivery/carriers"
import { pacer, readWorkbook, refuseUnreadable } from "#features/import"
import { changeRealOrder, type Order, packWith, readOrders } from "#features/orders"
import { withLock } from "#platform/locks"
import { Refusal } from "#platform/refusal"
import { sql } from "#platform/sql"
import { readConsignments } from "./consignments"
import { despatchOrder } from "./despatch-order"
import { type Match, matchRows } from "./rules/match-rows"
import { additionsOnLabel } from "./rules/plan-labels"
import { type DespatchRow, readDespatchFile, refusal } from "./rules/read-despatch-file"

/** Well within any proxy's patience. What is left waits for the next request. */
const TURN_MS = 10_000

interface Sender {
  authorId: string | null
  carrier: Carrier | null
  isPreview: boolean
}

async function readNamedOrders(container: MedusaContainer, rows: DespatchRow[]): Promise<Order[]> {
  const found = await sql<{ id: string }>(
    container,
    "select order_id as id from order_record where display_id = any(:numbers)",
    { numbers: rows.map(({ displayId }) => displayId) },
  )
  return readOrders(
    container,
    found.map(({ id }) => id),
  )
}

/** It is judged again under the order's lock, where a colleague may have been first. */
async function record(
  container: MedusaContainer,
  { order: { id }, rows }: Match,
  { authorId, carrier }: Sender,
): Promise<DespatchedOrder | null> {
  let despatched: DespatchedOrder | null = null
  await changeRealOrder(container, id, { authorId }, async (order) => {
    const label = (await readConsignments(container, [order])).get(id)
    packWith(order, additionsOnLabel(order, label?.filedAt))
    despatched = despatchOrder(order, rows, carrier)
  })
  return despatched
}

/** Each order is stored whole and knows its numbers, so any file can be sent again. */
export async function takeDespatchFile(
  container: MedusaContainer,
  content: Buffer,
  sender: Sender,
): Promise<DespatchReport> {
  // Files are read in turn, which bounds memory.
  const { rows, ...file } = await withLock(container, "despatch-file", () =>
    readDespatchFile(content, readWorkbook).catch(refuseUnreadable),
  )
  const { matches, refused } = matchRows(rows, await readNamedOrders(container, rows))
  const report: DespatchReport = { ...file, orders: [], alreadyDone: 0, waiting: 0 }
  const [endsAt, pause] = [Date.now() + TURN_MS, pacer()]
  for (const match of matches) {
    await pause()
    try {
      let despatched = despatchOrder(match.order, match.rows, sender.carrier)
      if (despatched && !sender.isPreview) {
        if (Date.now() > endsAt && report.orders.length > 0) {
          report.waiting += 1
          continue
        }
        despatched = await record(container, match, sender)
      }
      if (despatched) report.orders.push(despatched)
      else report.alreadyDone += 1
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
      refused.push(...match.rows.map((row) => refusal(row, error.message)))
    }
  }
  return { ...report, refused: [...file.refused, ...refused].sort((a, b) => a.row - b.row) }
}
