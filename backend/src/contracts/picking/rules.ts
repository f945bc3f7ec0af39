import { type Temperature, TEMPERATURES } from "../catalogue/temperature"
import { formatDate } from "../common/dates"
import { sum } from "../common/pence"
import { type BatchMark, describeBatch, describeDate } from "../stock/date-mark"
import { namesMark, plainCode } from "../stock/recalled"
import type { LinePick, PickLine, ShelfPack, ShelfStock, Taken } from "./walk"

// The phone judges by these with no signal, and the server judges by them again.

const USUAL_WEIGHT = { least: 0.75, most: 1.25 }
const MOST_TIMES_ORDERED = 2

export function unitsTaken(taken: Taken[]): number {
  return sum(taken.map(({ units }) => units))
}

/** Neither taken nor swapped. */
export function unitsLeft({ wanted }: Pick<PickLine, "wanted">, pick: LinePick): number {
  return wanted - unitsTaken(pick.taken) - (pick.substitute?.replaces ?? 0)
}

export function isSettled(line: Pick<PickLine, "wanted" | "stepGrams">, pick: LinePick): boolean {
  const needsWeight = line.stepGrams !== null && pick.taken.length > 0 && pick.grams === null
  const left = unitsLeft(line, pick)
  return !needsWeight && (left === 0 || (left > 0 && pick.short))
}

export function isOddWeight(expectedGrams: number, grams: number): boolean {
  return grams < expectedGrams * USUAL_WEIGHT.least || grams > expectedGrams * USUAL_WEIGHT.most
}

export function packsInPlaceOf(orderedUnits: number, perUnit: number): number {
  return Math.max(1, Math.round(orderedUnits * perUnit))
}

/** The shopper pays no more for a larger substitute, so the shop gives the excess away. */
export function isFarMore(packs: number, orderedUnits: number, perUnit: number): boolean {
  return packs > MOST_TIMES_ORDERED * orderedUnits * perUnit
}

/** The batch on the books that a label means, which may give only a code or only a date. */
export function findBatch<Batch extends BatchMark>(
  batches: Batch[],
  { code, date }: BatchMark,
): Batch | undefined {
  const hasCode = (batch: Batch): boolean => plainCode(batch.code) === plainCode(code)
  const hasDate = (batch: Batch): boolean => batch.date?.day === date?.day
  return (
    batches.find((batch) => hasCode(batch) && hasDate(batch)) ??
    batches.find((batch) =>
      code && batch.code
        ? hasCode(batch) && !(date && batch.date)
        : date !== null && hasDate(batch),
    )
  )
}

export function recalledFault(mark: BatchMark): string {
  const which = mark.code || mark.date ? describeBatch(mark) : "This stock"
  return `${which} has been recalled. Do not pack it.`
}

export function isRecalled({ stock }: Pick<ShelfPack, "stock">, mark: BatchMark | null): boolean {
  if (!stock || !mark) return false
  const known = findBatch(stock.batches, mark)
  return (
    stock.recalls.some((recall) => namesMark(recall, mark)) ||
    (known !== undefined && known.fault === recalledFault(known))
  )
}

export function dateFault({ date }: BatchMark, earliestDay: string): string | null {
  return date && date.day < earliestDay
    ? `${describeDate(date)} is out of date for this order, which needs ${formatDate(earliestDay, "prose")} or later.`
    : null
}

export const NOT_THE_REDUCED_BATCH = "This line is for the batch that was reduced to clear."

/** Why a pack with this label may not go into the order. */
export function batchFault(stock: ShelfStock, mark: BatchMark): string | null {
  if (stock.recalls.some((recall) => namesMark(recall, mark))) return recalledFault(mark)
  const known = findBatch(stock.batches, mark)
  if (known) return known.fault ?? (known.date ? null : dateFault(mark, stock.earliestDay))
  if (stock.isOneBatch) return NOT_THE_REDUCED_BATCH
  if (!mark.date && stock.batches.some(({ date }) => date))
    return "That batch is not on the books. Give the date on the pack."
  return dateFault(mark, stock.earliestDay)
}

export function takenFault({ stock }: Pick<ShelfPack, "stock">, taken: Taken[]): string | null {
  if (!stock) return null
  const faults = taken.map(({ mark }) => mark && batchFault(stock, mark))
  const unmarked = unitsTaken(taken.filter(({ mark }) => !mark))
  if (unmarked > sum(stock.take.map(({ units }) => units)))
    faults.push(
      "The books have too little that is fit to send. Give the date on the pack, or mark it as short.",
    )
  return faults.find(Boolean) ?? null
}

const byShelf = new Intl.Collator("en-GB", { numeric: true, sensitivity: "base" })

/** Ambient, chilled, then frozen, so that cold goods are out for the least time. What has no shelf place comes last in each. */
export function inShelfOrder<
  Line extends Pick<ShelfPack, "packId" | "name" | "brand" | "temperature" | "shelf">,
>(lines: Line[]): Line[] {
  const zone = (temperature: Temperature): number => TEMPERATURES.indexOf(temperature)
  return lines.toSorted(
    (a, b) =>
      zone(a.temperature) - zone(b.temperature) ||
      Number(!a.shelf) - Number(!b.shelf) ||
      byShelf.compare(a.shelf, b.shelf) ||
      byShelf.compare(`${a.brand ?? ""} ${a.name}`, `${b.brand ?? ""} ${b.name}`) ||
      a.packId.localeCompare(b.packId),
  )
}
