import { isSettled, takenFault, unitsLeft, unitsTaken } from "#contracts/picking/rules"
import {
  type LinePick,
  NOT_PICKED,
  type PickLine,
  type ShelfPack,
  type ShelfStock,
  type Taken,
} from "#contracts/picking/walk"
import type { BatchMark } from "#contracts/stock/date-mark"
import { plainCode } from "#contracts/stock/recalled"

/** What a tick changes on a line. */
export type Picked = Pick<PickLine, "pick" | "substitute">

function markKey(mark: BatchMark | null): string {
  return mark ? `${plainCode(mark.code)} ${mark.date?.day ?? ""}` : ""
}

/** By value, since the server gives a pick back with its keys in another order. */
export function isSamePick(a: LinePick, b: LinePick): boolean {
  const flat = (taken: Taken[] = []): unknown =>
    taken.map(({ mark, units }) => [markKey(mark), units])
  const key = ({ taken, grams, short, substitute: swap }: LinePick): string =>
    JSON.stringify([
      flat(taken),
      grams,
      short,
      swap?.packId,
      swap?.replaces,
      swap?.grams,
      flat(swap?.taken),
    ])
  return key(a) === key(b)
}

export function isTouched({ pick }: Picked): boolean {
  return !isSamePick(pick, NOT_PICKED)
}

export function faultOf(line: PickLine): string | null {
  const { pick, substitute } = line
  return (
    line.fault ??
    takenFault(line, pick.taken) ??
    (substitute && takenFault(substitute, pick.substitute?.taken ?? []))
  )
}

export function isDone(line: PickLine): boolean {
  return isSettled(line, line.pick) && !faultOf(line)
}

export function needsWeight({ stepGrams, pick }: PickLine): boolean {
  return stepGrams !== null && pick.taken.length > 0 && pick.grams === null
}

/** A plain barcode is the same on every batch, so it cannot rule out a bad one. */
export function hasBadBatch({ stock }: ShelfPack): boolean {
  return stock?.batches.some(({ fault }) => fault) ?? false
}

function added(taken: Taken[], more: Taken[]): Taken[] {
  const byMark = new Map<string, Taken>()
  for (const { mark, units } of [...taken, ...more]) {
    const earlier = byMark.get(markKey(mark))?.units ?? 0
    // Moved to the end, so that the last entry is always the batch last taken.
    byMark.delete(markKey(mark))
    byMark.set(markKey(mark), { mark, units: earlier + units })
  }
  return [...byMark.values()]
}

/** The batches that the next `units` are to come from. It has fewer if the books have too little. */
export function nextBatches(stock: ShelfStock | null, taken: Taken[], units: number): Taken[] {
  if (!stock) return [{ mark: null, units }]
  const last = taken.at(-1)?.mark
  // A picker who has turned to another batch is not sent back to one that they did not find.
  if (last && markKey(last) !== markKey(nextOnBooks(stock, taken.slice(0, -1), 1)[0]?.mark ?? null))
    return [{ mark: last, units }]
  return nextOnBooks(stock, taken, units)
}

function nextOnBooks({ take }: ShelfStock, taken: Taken[], units: number): Taken[] {
  const next: Taken[] = []
  for (const { units: setAside, ...mark } of take) {
    const used = unitsTaken(taken.filter((each) => markKey(each.mark) === markKey(mark)))
    const more = Math.min(setAside - used, units - unitsTaken(next))
    if (more > 0) next.push({ mark, units: more })
  }
  return next
}

/** The batches that a tap or a plain barcode records. Null where the picker must say which they hold. */
export function assumedBatches(pack: ShelfPack, taken: Taken[], units: number): Taken[] | null {
  const next = nextBatches(pack.stock, taken, units)
  return hasBadBatch(pack) || unitsTaken(next) < units ? null : next
}

/** `grams` is the weight of `more` alone. Unless every piece has one, the line is to be weighed. */
export function withTaken(line: PickLine, more: Taken[], grams: number | null = null): LinePick {
  const before = line.pick.taken.length === 0 ? 0 : line.pick.grams
  const pick = {
    ...line.pick,
    taken: added(line.pick.taken, more),
    grams: line.stepGrams !== null && before !== null && grams !== null ? before + grams : null,
  }
  return { ...pick, short: pick.short && unitsLeft(line, pick) > 0 }
}

/** With packs of the batch last taken put back. */
export function withFewer(pick: LinePick, units: number): LinePick {
  const last = pick.taken.at(-1)
  if (!last || units <= 0) return pick
  const rest = last.units > units ? [{ ...last, units: last.units - units }] : []
  const taken = [...pick.taken.slice(0, -1), ...rest]
  return withFewer({ ...pick, taken, grams: null }, units - last.units)
}

/** Any line with a fault. Otherwise the first that is not done, from the one last ticked and round again to any that were passed over. */
export function nextLine<Line extends PickLine>(lines: Line[], lastId?: string): Line | undefined {
  const from = Math.max(
    0,
    lines.findIndex(({ id }) => id === lastId),
  )
  return (
    lines.find(faultOf) ??
    [...lines.slice(from), ...lines.slice(0, from)].find((line) => !isDone(line))
  )
}
