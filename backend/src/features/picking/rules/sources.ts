import {
  dateFault,
  findBatch,
  NOT_THE_REDUCED_BATCH,
  recalledFault,
} from "#contracts/picking/rules"
import type { ShelfStock, Taken } from "#contracts/picking/walk"
import type { Claim, Hold } from "#contracts/stock/claim"
import { type BatchMark, LOOSE } from "#contracts/stock/date-mark"
import type { PickedLine } from "#features/orders"
import { type Batch, type ItemBook, outlivesDate, withHold } from "#features/stock"

/** One stocked item that a pack is made of, and the batches of it that are meant for this order. */
export interface Source {
  book: ItemBook
  each: number
  holds: Hold[]
  earliestDay: string
  /** The marked-down batch that was bought. */
  batchId: string | null
  /** It cannot be packed from stock that the books do not have. */
  strict: boolean
}

function latestOf(...days: (string | null | undefined)[]): string {
  return days.reduce<string>((latest, day) => (day && day > latest ? day : latest), "")
}

export function claimedSource(book: ItemBook, claim: Claim): Source {
  const { each, holds, batchId, strict, notBefore, arrivesBy } = claim
  const earliestDay = latestOf(book.calendar.today, notBefore, arrivesBy)
  return { book, each, holds, batchId, strict, earliestDay }
}

/** For a substitute, which can have only what no order holds. */
export function spareSource(book: ItemBook, each: number, arrivesBy: string | undefined): Source {
  const earliestDay = latestOf(book.calendar.today, arrivesBy)
  const { free } = book.plan()
  const holds = book.fit().flatMap((batch) => {
    const units = free.get(batch.id) ?? 0
    return units > 0 && !dateFault(batch, earliestDay) ? withHold([], batch, units) : []
  })
  const strict = book.isUnderRecall || book.batches.some(({ code, date }) => code || date)
  return { book, each, holds, batchId: null, strict, earliestDay }
}

/** One pack of it can hold goods of several batches, so no one batch can be named. */
function isMixed(sources: Source[]): boolean {
  return (
    sources.length > 1 ||
    sources.some(({ each, holds }) => holds.some(({ units }) => units % each !== 0))
  )
}

function faultOf({ batchId, earliestDay }: Source, batch: Batch): string | null {
  if (batch.recallId) return recalledFault(batch)
  if (batchId && batch.id !== batchId) return NOT_THE_REDUCED_BATCH
  return batchId && outlivesDate(batch) ? null : dateFault(batch, earliestDay)
}

/** Where two have one label, as loose stock can after a recall, the sound one is meant. */
function onShelf(source: Source): (Batch & { fault: string | null })[] {
  return source.book.supplied
    .filter(({ quantity }) => quantity > 0)
    .map((batch) => ({ ...batch, fault: faultOf(source, batch) }))
    .sort((a, b) => Number(a.fault !== null) - Number(b.fault !== null))
}

/** A pack whose stock is not counted has no source, and its dates are checked all the same. */
export function shelfStockOf(sources: Source[], units: number, today: string): ShelfStock | null {
  if (isMixed(sources)) return null
  const [source] = sources
  const rules = {
    earliestDay: source?.earliestDay ?? today,
    isOneBatch: Boolean(source?.batchId),
    recalls: source?.book.stored.recalls ?? [],
  }
  if (!source?.strict)
    return { ...rules, take: [{ ...LOOSE, units }], batches: [{ ...LOOSE, fault: null }] }
  return {
    ...rules,
    take: source.holds.map(({ code, date, units }) => ({ code, date, units: units / source.each })),
    batches: onShelf(source).map(({ code, date, fault }) => ({ code, date, fault })),
  }
}

function batchesFrom(source: Source, taken: Taken[]): Hold[] {
  const [shelf, holds] = [onShelf(source), structuredClone(source.holds)]
  const known = (mark: BatchMark | null): Batch | undefined =>
    mark ? findBatch(shelf, mark) : undefined
  const named = taken.flatMap(({ mark, units }) => {
    const batch = known(mark)
    const hold = holds.find(({ batchId }) => batchId === batch?.id)
    if (hold) hold.units -= units * source.each
    return batch ? withHold([], batch, units * source.each) : []
  })
  // A label that the books do not know is recorded as it reads, against the stock that was set aside.
  const others = taken
    .filter(({ mark }) => !known(mark))
    .flatMap(({ mark, units }) => {
      let left = units * source.each
      const parts = holds.flatMap((hold) => {
        const part = Math.min(left, hold.units)
        if (part <= 0) return []
        hold.units -= part
        left -= part
        return { ...hold, ...mark, units: part }
      })
      const unbooked = { batchId: "", locationId: "", outlivesDate: false, units: left }
      return mark && left > 0 ? [...parts, { ...unbooked, ...mark }] : parts
    })
  return [...named, ...others]
}

/** What a parcel records of these packs. */
export function batchesTaken(sources: Source[], taken: Taken[]): PickedLine["batches"] {
  return sources.flatMap((source) => {
    // A label on a kit speaks only for the part that has such a batch.
    const isOwn = (mark: BatchMark | null): boolean =>
      sources.length === 1 || (mark !== null && findBatch(onShelf(source), mark) !== undefined)
    const own = taken.map(({ mark, units }) => ({ mark: isOwn(mark) ? mark : null, units }))
    const { book, each } = source
    return batchesFrom(source, own).map((hold) => ({ ...hold, itemId: book.itemId, each }))
  })
}

/** Why a label that was scanned rules out a kit, for any of its parts. */
export function kitFault(sources: Source[], taken: Taken[]): string | null {
  const faults = sources.flatMap((source) =>
    taken.map(({ mark }) => {
      if (!mark) return null
      if (source.book.recallOf(mark)) return recalledFault(mark)
      return findBatch(onShelf(source), mark)?.fault ?? dateFault(mark, source.earliestDay)
    }),
  )
  return faults.find(Boolean) ?? null
}

/** Whether these packs are other than those that the order holds, which a recall would not see coming. */
export function isOffPlan(sources: Source[], batches: PickedLine["batches"]): boolean {
  return batches.some(
    ({ batchId }) => !sources.some(({ holds }) => holds.some((hold) => hold.batchId === batchId)),
  )
}
