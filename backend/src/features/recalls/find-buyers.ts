import type { MedusaContainer } from "@medusajs/framework/types"
import { variantOf } from "#contracts/catalogue/pack-id"
import { londonClock } from "#contracts/common/dates"
import { LOOSE } from "#contracts/stock/date-mark"
import type { RecallScope } from "#contracts/stock/recall-scope"
import { type Order, readOrders, unitsToSend } from "#features/orders"
import type { Books } from "#features/stock"
import { findOrdersHolding } from "#medusa/tables/recalled-products"
import { inBatches } from "#platform/rules/batches"
import { sql } from "#platform/sql"
import { type Affected, affectedBy, type Portion } from "./rules/affected-line"

const ORDERS_AT_ONCE = 500

export interface Search {
  scope: RecallScope
  since: string
  packIds: string[]
  /** Before their batches are taken off sale, when orders still hold them. */
  books: Books
}

export type Found = Affected & { saleId: string; packId: string }

/** The worst that any of a kit's recalled parts says. */
function worstOf(verdicts: (Affected | null)[]): Affected | undefined {
  const found = verdicts.filter((verdict) => verdict !== null)
  const [most] = found.toSorted((a, b) => b.units - a.units)
  return most && { ...most, stopped: found.some(({ stopped }) => stopped) }
}

function linesOf(order: Order, { scope, since, packIds, books }: Search): Found[] {
  const { saleId, placedAt } = order.head
  return order.state.lines
    .filter(({ packId }) => packIds.includes(variantOf(packId)))
    .flatMap((line) => {
      const facts = {
        orderedOn: londonClock(new Date(placedAt)).day,
        sent: line.shipped,
        // A parcel stays packed while staff decide whether a refunded order still goes.
        unsent: Math.max(unitsToSend(order, line), line.packed - line.shipped),
      }
      const verdicts = books.all.flatMap(({ itemId, claims }) => {
        const claim = claims.find((each) => each.saleId === saleId && each.packId === line.packId)
        const packedIn = (...stages: string[]): Portion[] =>
          order.state.parcels
            .flatMap(({ stage, batches }) => (stages.includes(stage) ? batches : []))
            .filter((batch) => batch.lineId === line.id && batch.itemId === itemId)
            .map((batch) => ({
              ...batch,
              ...(batch.isUnsure && LOOSE),
              units: batch.units / batch.each,
            }))
        const held = (claim?.holds ?? []).map((hold) => ({
          ...hold,
          units: hold.units / (claim?.each ?? 1),
        }))
        const [sentFrom, unsentFrom] = [
          packedIn("shipped", "delivered"),
          [...packedIn("packed"), ...held],
        ]
        const hasItem = claim !== undefined || sentFrom.length + unsentFrom.length > 0
        return hasItem ? [affectedBy(scope, since, { ...facts, sentFrom, unsentFrom })] : []
      })
      // It was sent before stock had a ledger, or its stock is not counted.
      if (verdicts.length === 0)
        verdicts.push(affectedBy(scope, since, { ...facts, sentFrom: [], unsentFrom: [] }))
      const worst = worstOf(verdicts)
      return worst ? { ...worst, saleId, packId: line.packId } : []
    })
}

/** By order id. */
export type Findings = Map<string, Found[]>

async function* ordersHolding(
  container: MedusaContainer,
  { packIds }: Search,
  known: Findings,
): AsyncGenerator<Order> {
  // Medusa's copy of an order can lack a substitute, after a crash or a fault.
  const ledgered = await sql<{ id: string }>(
    container,
    "select order_id as id from order_record where pack_ids && cast(:packIds as text[])",
    { packIds },
  )
  const holding = [
    ...(await findOrdersHolding(container, packIds)),
    ...ledgered.map(({ id }) => id),
  ]
  const ids = [...new Set(holding)].filter((id) => !known.has(id))
  for (const some of inBatches(ids, ORDERS_AT_ONCE)) yield* await readOrders(container, some)
}

/** The orders with nothing left to send, which are most. They cannot change, so checkouts need not wait for them. */
export async function searchFinishedOrders(
  container: MedusaContainer,
  search: Search,
): Promise<Findings> {
  const found: Findings = new Map()
  for await (const order of ordersHolding(container, search, found)) {
    const { cancelled, lines } = order.state
    if (
      cancelled ||
      lines.every(({ quantity, dropped, shipped }) => quantity === dropped + shipped)
    )
      found.set(order.id, linesOf(order, search))
  }
  return found
}

/** Every line that holds the recalled goods, or cannot be shown not to. */
export async function findAffectedLines(
  container: MedusaContainer,
  search: Search,
  finished: Findings,
): Promise<Found[]> {
  const found = [...finished.values()].flat()
  for await (const order of ordersHolding(container, search, finished))
    found.push(...linesOf(order, search))
  return found
}
