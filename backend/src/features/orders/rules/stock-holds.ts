import { fullName } from "#contracts/catalogue/naming"
import { londonClock } from "#contracts/common/dates"
import { sum } from "#contracts/common/pence"
import type { OrderRecallView } from "#contracts/orders/order"
import type { Concern } from "#contracts/orders/steps"
import type { Claim, Hold } from "#contracts/stock/claim"
import { describeBatch, describeDate } from "#contracts/stock/date-mark"
import type { RecallNotice } from "#contracts/stock/recall-scope"
import { RECALL_CONCERN } from "./apply-picking"
import type { EventOf, LineUnits } from "./events"
import { hasGoodsToSend, packedParcels, unitsToPack } from "./goods"
import type { Standing } from "./money"
import { byId, type LineState, type Parcel } from "./state"

export interface OrderRecall extends RecallNotice {
  packId: string
  /** How many had been sent when it began. */
  units: number
  /** The line had yet to leave the shop. */
  stopped: boolean
  sentByBatch: Record<string, number>
  isRefunded: boolean
}

/** What the stock ledger says of an order. It is read with the order, and is no part of its own ledger. */
export interface OrderStock {
  claims: Claim[]
  recalls: OrderRecall[]
}

export type Stocked = Standing & { stock: OrderStock }

export function recallConcernId(recallId: string): string {
  return RECALL_CONCERN + recallId
}

function isCleared({ state }: Standing, { id }: OrderRecall): boolean {
  return state.acknowledged.includes(recallConcernId(id))
}

function lineOf({ state }: Standing, { packId }: { packId: string }): LineState[] {
  return state.lines.filter((line) => line.packId === packId)
}

/** It was stopped, and staff have yet to say that the recalled goods are out of it. Refunding them does not say so. */
export function stopsOf(order: Stocked): { recall: OrderRecall; line: LineState }[] {
  return order.stock.recalls
    .filter((recall) => recall.stopped && !isCleared(order, recall))
    .flatMap((recall) => lineOf(order, recall).map((line) => ({ recall, line })))
    .filter(({ line }) => line.shipped < line.quantity && hasGoodsToSend(order))
}

/** A line that left in the very moment that it was stopped counts as sent. */
export function recalledUnits(order: Standing, recall: OrderRecall): number {
  const slippedOut = recall.stopped && !isCleared(order, recall)
  return recall.units || (slippedOut ? (lineOf(order, recall)[0]?.shipped ?? 0) : 0)
}

/** Those that were sent under this recall or another that refunds, each counted once. */
export function unitsToRefund(order: Stocked, recall: OrderRecall): number {
  const byBatch = order.stock.recalls
    .filter((other) => other === recall || (other.isRefunded && other.packId === recall.packId))
    .flatMap(({ sentByBatch }) => Object.entries(sentByBatch))
  return Math.max(recalledUnits(order, recall), Math.ceil(sum([...new Map(byBatch).values()])))
}

/** One for each recall, however many of the order's lines it concerns. */
export function noticesOf(order: Stocked): OrderRecallView[] {
  const notices = new Map<string, OrderRecallView>()
  for (const recall of order.stock.recalls) {
    const { id, name, affected, notice, at } = recall
    const sent = Boolean(notices.get(id)?.sent) || recalledUnits(order, recall) > 0
    notices.set(id, { id, name, affected, notice, at, sent })
  }
  return [...notices.values()]
}

type Shortfall = keyof NonNullable<Claim["trouble"]>

/** In units of the line, as its scarcest part has it. */
export function unitsShort(order: Stocked, line: LineState, kind: Shortfall): number {
  const parts = order.stock.claims
    .filter(({ packId }) => packId === line.packId)
    .map(({ trouble, each }) => Math.ceil((trouble?.[kind] ?? 0) / each))
  return Math.min(unitsToPack(order, line), Math.max(0, ...parts))
}

export function linesShort(order: Stocked, kind: Shortfall): LineState[] {
  return order.state.lines.filter((line) => unitsShort(order, line, kind) > 0)
}

/** The batches that packing these units takes, the soonest first. */
export function batchesFor(order: Stocked, lines: LineUnits[]): EventOf<"packed">["batches"] {
  return lines.flatMap(({ lineId, units }) =>
    order.stock.claims
      .filter(({ packId }) => packId === byId(order.state.lines, lineId).packId)
      .flatMap(({ itemId, each, holds }) => {
        let left = units * each
        return holds.flatMap((hold) => {
          const taken = Math.min(left, hold.units)
          left -= taken
          return taken > 0 ? { ...hold, lineId, itemId, each, units: taken } : []
        })
      }),
  )
}

function datedIn({ batches }: Parcel): { lineId: string; day: string }[] {
  return batches.flatMap(({ lineId, date, outlivesDate }) =>
    date && !outlivesDate ? { lineId, day: date.day } : [],
  )
}

/** The last day on which all that is packed may still leave. */
export function lastDayToSend(order: Standing): string | undefined {
  return packedParcels(order)
    .flatMap(datedIn)
    .map(({ day }) => day)
    .sort()[0]
}

/** The last day on which all that is set aside for it, or has left undelivered, is in date. */
export function lastDayInDate(order: Stocked): string | undefined {
  const held = order.stock.claims.flatMap(({ holds }) =>
    holds.flatMap(({ date, outlivesDate }) => (date && !outlivesDate ? date.day : [])),
  )
  const parcels = order.state.parcels.filter(
    ({ stage }) => stage === "packed" || stage === "shipped",
  )
  return [...held, ...parcels.flatMap(datedIn).map(({ day }) => day)].sort()[0]
}

/** Whether it would be in date on that day, once what is not yet packed has been swapped for spare stock that lasts. */
export function lastsTo(
  order: Stocked,
  day: string,
  spareUnits: (packId: string, day: string) => number,
): boolean {
  const isPast = ({ date, outlivesDate }: Hold): boolean =>
    !!date && !outlivesDate && date.day < day
  const hasSpoilt = order.state.parcels.some(
    ({ stage, batches }) => stage !== "unpacked" && stage !== "delivered" && batches.some(isPast),
  )
  return (
    !hasSpoilt &&
    order.stock.claims.every(({ holds, batchId, packId, each }) => {
      const past = holds.filter(isPast).reduce((units, hold) => units + hold.units, 0)
      return past === 0 || (!batchId && past <= each * spareUnits(packId, day))
    })
  )
}

export function spoiltParcels(order: Standing, now = new Date()): Parcel[] {
  const today = londonClock(now).day
  return packedParcels(order).filter((parcel) => datedIn(parcel).some(({ day }) => day < today))
}

function names(lines: LineState[]): string {
  return [...new Set(lines.map(fullName))].join("; ")
}

function stopped(order: Stocked): Concern[] {
  const stops = stopsOf(order)
  if (stops.length === 0) return []
  const isShort = stops.some(({ line }) => unitsShort(order, line, "lacking") > 0)
  const next = isShort
    ? "Too little like it is left, so then send other stock or refund it as missing."
    : "Then pick it afresh from a new pick list."
  return [
    {
      id: recallConcernId([...new Set(stops.map(({ recall }) => recall.id))].join("-")),
      title: `Stopped by a recall of ${names(stops.map(({ line }) => line))}`,
      cause: `Take out any that has been picked or packed. ${next}`,
      steps: ["remove-recalled"],
      expected: true,
    },
  ]
}

function spoilt(order: Stocked, now: Date): Concern[] {
  const [today, parcels] = [londonClock(now).day, spoiltParcels(order, now)]
  const lines = parcels
    .flatMap(datedIn)
    .flatMap(({ lineId, day }) => (day < today ? byId(order.state.lines, lineId) : []))
  if (!parcels[0]) return []
  const title = "Its parcel holds goods that are past their date"
  return [
    { id: `spoilt-${parcels[0].id}`, title, cause: `${names(lines)}.`, steps: ["unpack-spoilt"] },
  ]
}

function lacking(order: Stocked): Concern[] {
  const stops = stopsOf(order)
  const lines = linesShort(order, "lacking").filter(
    (line) => !stops.some((stop) => stop.line === line),
  )
  if (lines.length === 0) return []
  const wanted = lines.map((line) => {
    const promise = line.date && !line.waived ? `, sold as ${describeDate(line.date)}` : ""
    return `${unitsShort(order, line, "lacking")} × ${fullName(line)}${promise}`
  })
  return [
    {
      id: "stock-lacking",
      title: "The stock that it relied on cannot be sent",
      cause: `There is nothing fit to send for ${wanted.join("; ")}. Enter new stock, or refund it as missing under Order Details.`,
      steps: linesShort(order, "replaceable").length > 0 ? ["send-other-stock"] : [],
    },
  ]
}

function shortDated(order: Stocked): Concern[] {
  const lines = linesShort(order, "shortDated")
  const id = `short-dated-${lines.map((line) => order.state.lines.indexOf(line)).join("-")}`
  if (lines.length === 0 || order.state.acknowledged.includes(id)) return []
  const held = lines.map((line) => {
    const [soonest] = batchesFor(order, [{ lineId: line.id, units: unitsToPack(order, line) }])
      .filter(({ date }) => date)
      .sort((a, b) => (a.date?.day ?? "").localeCompare(b.date?.day ?? ""))
    return `${fullName(line)}${soonest ? ` (${describeBatch(soonest)})` : ""}`
  })
  return [
    {
      id,
      title: "It relies on a batch that has left sale",
      cause: `${held.join("; ")}. Send it only if it will arrive in time. Otherwise enter new stock, or refund it as missing.`,
      steps: ["acknowledge"],
    },
  ]
}

function blocking(order: Stocked, now: Date): Concern[] {
  return [...stopped(order), ...spoilt(order, now), ...lacking(order)]
}

export function stockConcerns(order: Stocked, now: Date): Concern[] {
  return [...blocking(order, now), ...shortDated(order)]
}

/** Why the goods that it has yet to send may not leave. */
export function stockHoldOf(order: Stocked, now = new Date()): string | null {
  const [first] = blocking(order, now)
  return first ? `${first.title}.` : null
}
