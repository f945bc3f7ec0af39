import { variantOf } from "#contracts/catalogue/pack-id"
import {
  type Cause,
  packUnits,
  putBack,
  setClaim,
  type Taken,
  type Want,
  wantOf,
  writeOffMissing,
} from "#features/stock"
import type { StockPart } from "#medusa/tables/order-stock"
import { sql } from "#platform/sql"
import type { Entry, EventOf, LineUnits } from "../rules/events"
import { unitsToPack } from "../rules/goods"
import { Order } from "../rules/order"
import { stopsOf } from "../rules/stock-holds"
import { byId } from "../rules/state"
import { type Copying, placeOf, stockIn } from "./copying"
import { expectedArrival } from "../arrival"

export type Stamp = Omit<Entry, "event">

function wantFor({ order }: Copying, { lineId, each }: StockPart): Want {
  const line = byId(order.state.lines, lineId)
  const want = wantOf({ saleId: order.head.saleId, arrival: expectedArrival(order) }, line, each)
  return line.waived ? { ...want, notBefore: null, arrivesBy: null, batchId: null } : want
}

function causeFor(
  { order }: Copying,
  { lineId }: StockPart,
  { at, authorId }: Stamp,
): Omit<Cause, "reason"> {
  const packId = variantOf(byId(order.state.lines, lineId).packId)
  return { at, authorId, packId, lineId, orderId: order.id }
}

/** By batch, what has gone out for a line, or for one parcel of it, and not come back. */
async function readTaken(
  { tx, order, books }: Copying,
  { lineId, itemId }: StockPart,
  parcelId?: string,
): Promise<Taken[]> {
  type Moved = Pick<Cause, "reason" | "lineId" | "parcelId"> & { batchId: string; quantity: number }
  const stored = await sql<Moved>(
    tx.container,
    `select batch_id as "batchId", quantity::float8, reason, line_id as "lineId", parcel_id as "parcelId"
     from stock_movement where order_id = :id and item_id = :itemId order by id`,
    { id: order.id, itemId },
  )
  const taken = new Map<string, number>()
  for (const moved of [...stored, ...books.of(itemId).movements]) {
    const isOwn = moved.lineId === lineId && (!parcelId || moved.parcelId === parcelId)
    if (isOwn && moved.reason !== "wasted")
      taken.set(moved.batchId, (taken.get(moved.batchId) ?? 0) - moved.quantity)
  }
  return [...taken].map(([batchId, units]) => ({ batchId, units }))
}

export function takePacked(copying: Copying, event: EventOf<"packed">, stamp: Stamp): void {
  const { parcelId, lines, locationId, batches } = event
  for (const part of stockIn(copying, lines)) {
    const packing = {
      units: part.quantity,
      picked: batches.filter(
        ({ lineId, itemId }) => lineId === part.lineId && itemId === part.itemId,
      ),
      locationId: placeOf(part, locationId),
      isNamed: locationId !== null,
    }
    const cause: Cause = { ...causeFor(copying, part, stamp), reason: "sold", parcelId }
    packUnits(copying.books.of(part.itemId), wantFor(copying, part), packing, cause)
  }
}

interface Unpacked {
  parcelId: string
  locationId: string
  /** What the parcel took, whatever its kits are made of now. */
  items: { lineId: string; itemId: string; units: number }[]
}

export async function restoreUnpacked(
  copying: Copying,
  { parcelId, locationId, items }: Unpacked,
  stamp: Stamp,
): Promise<void> {
  for (const { lineId, itemId, units } of items) {
    const part = copying.parts.find((each) => each.lineId === lineId && each.itemId === itemId)
    if (!part) continue
    const back = {
      ...{ units, taken: await readTaken(copying, part, parcelId) },
      ...{ locationId: placeOf(part, locationId), wantedBy: wantFor(copying, part) },
    }
    const cause = { ...causeFor(copying, part, stamp), note: "Parcel unpacked", parcelId }
    putBack(copying.books.of(itemId), back, { ...cause, reason: "returned" })
  }
}

export async function restoreReturned(
  copying: Copying,
  fit: LineUnits[],
  locationId: string | null,
  stamp: Stamp,
): Promise<void> {
  for (const part of stockIn(copying, fit)) {
    const taken = await readTaken(copying, part)
    const back = { units: part.quantity, taken, locationId: placeOf(part, locationId) }
    putBack(copying.books.of(part.itemId), back, {
      ...causeFor(copying, part, stamp),
      reason: "returned",
    })
  }
}

/** What could not be found must not go back on sale. What was sent and never came has left the books already. */
export function loseMissing(
  copying: Copying,
  { lineId, units }: EventOf<"missing">,
  entry: Entry,
): void {
  const { order, books } = copying
  const before = new Order(order.head, order.entries.slice(0, order.entries.indexOf(entry)))
  const line = byId(before.state.lines, lineId)
  // What it lacks is the recalled goods, and the sound ones that it has been given since are still there.
  const stops = stopsOf({ sale: order.sale, state: before.state, stock: order.stock })
  if (stops.some((stop) => stop.line === line)) return
  const unsent = Math.min(units, unitsToPack(before, line))
  const note = `Missing when picking order ${order.number}`
  for (const part of stockIn(copying, [{ lineId, units: unsent }])) {
    const book = books.of(part.itemId)
    const cause: Cause = { ...causeFor(copying, part, entry), reason: "wasted", note }
    writeOffMissing(book, wantFor(copying, part), part.quantity, cause)
    if (unsent < units) book.countCause = note
  }
}

/** Leaves each line claiming exactly what it has still to pack. */
export function copyClaims(copying: Copying): void {
  const { order, parts, books } = copying
  for (const book of books.all) {
    const own = parts.filter(({ itemId }) => itemId === book.itemId)
    const packIds = own.map((part) => wantFor(copying, part).packId)
    book.claims = book.claims.filter(
      ({ saleId, packId }) => saleId !== order.head.saleId || packIds.includes(packId),
    )
    for (const part of own) {
      const units = part.each * unitsToPack(order, byId(order.state.lines, part.lineId))
      setClaim(book, wantFor(copying, part), units)
    }
  }
}
