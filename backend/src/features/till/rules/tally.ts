import { formatGrams } from "#contracts/catalogue/weighed"
import { londonClock } from "#contracts/common/dates"
import { MAX_CHARGE_PENCE } from "#contracts/common/limits"
import { LOOSE } from "#contracts/stock/date-mark"
import type { TillTotals } from "#contracts/till/report"
import { type ItemBook, sellAtTill } from "#features/stock"
import type { PackPart } from "#medusa/tables/stock-levels"
import { type Entry, gramsOf } from "./entries"
import { inSteps } from "./steps"

/** What the ledger holds under an entry's key. */
export interface Recorded {
  /** By item, and above zero. */
  units: Record<string, number>
  takingsPence: number
  grams: number | null
}

export interface LastCount {
  at: string
  /** It is the figure that the item began with. */
  isOpening: boolean
}

/** What is known of the stock that some entries touch. */
export interface Ledger {
  partsOf: (packId: string) => Pick<PackPart, "itemId" | "each">[]
  bookOf: (itemId: string) => ItemBook
  recorded: Map<string, Recorded>
  lastCounts: Map<string, LastCount>
  /** By pack, the weight that has been sold and has yet to come off stock. */
  carriedGrams: Map<string, number>
}

export interface PackTally {
  sold: number
  returned: number
  /** Null for a kit. */
  itemId: string | null
}

type Parts = ReturnType<Ledger["partsOf"]>

/** If the pack is now made of other items, its movements no longer tell how many, so it is left alone. */
function packsRecorded({ quantity }: Entry, parts: Parts, recorded?: Recorded): number {
  if (!recorded) return 0
  const packs = parts.map(({ itemId, each }) => (recorded.units[itemId] ?? Infinity) / each)
  const whole = Math.min(...packs)
  return Number.isInteger(whole) ? Math.min(whole, quantity) : quantity
}

/** What the ledger lacks of an entry. */
interface Lacking {
  packs: number
  weight?: { grams: number; carriedGrams: number }
  /** Says what was weighed, which whole steps do not. */
  note: string
}

function lackingOf(entry: Entry, before: number, ledger: Ledger): Lacking | null {
  const { key, packId, isRefund, stepGrams } = entry
  const [grams, note] = [gramsOf(entry), noteOf(entry)]
  if (grams === null || !stepGrams)
    return entry.quantity > before ? { packs: entry.quantity - before, note } : null
  const added = grams - (ledger.recorded.get(key)?.grams ?? Math.round(before * stepGrams))
  if (added <= 0) return null
  const carried = ledger.carriedGrams.get(packId) ?? 0
  const { steps, carriedGrams } = inSteps(isRefund ? -added : added, carried, stepGrams)
  return {
    packs: Math.abs(steps),
    weight: { grams, carriedGrams },
    note: `${note}, ${formatGrams(added)}`,
  }
}

function noteOf({ till, receipt }: Entry): string {
  const name = /^till/i.test(till) ? till : `Till ${till}`.trim()
  return receipt ? `${name}, receipt ${receipt}` : name
}

/** Puts a till's entries into the books, and keeps the score. A preview's books are never stored. */
export class Tally {
  readonly totals: TillTotals = { sold: 0, returned: 0, alreadyRecorded: 0 }
  readonly packs = new Map<string, PackTally>()
  /** By item, once all of the entries so far have gone. */
  readonly shelves = new Map<string, number>()
  // Each of these holds packs.
  readonly uncounted = new Set<string>()
  readonly countedSince = new Set<string>()
  readonly countedThatDay = new Set<string>()

  constructor(private readonly authorId: string) {}

  /** Only what the ledger lacks of it, so a day's total can be sent at noon and again at night. */
  enter(entry: Entry, ledger: Ledger): void {
    const { key, packId, isRefund } = entry
    const [parts, recorded] = [ledger.partsOf(packId), ledger.recorded.get(key)]
    const [first] = parts
    if (!first) return void this.uncounted.add(packId)
    const before = packsRecorded(entry, parts, recorded)
    if (recorded) this.totals.alreadyRecorded += Math.max(1, Math.round(before))
    const lacking = lackingOf(entry, before, ledger)
    if (!lacking) return
    const { packs, weight, note } = lacking
    if (weight) ledger.carriedGrams.set(packId, weight.carriedGrams)
    // More than that is a barcode that was scanned as a price, and more than a movement can hold.
    const pence = (entry.takingsPence ?? 0) > MAX_CHARGE_PENCE ? null : entry.takingsPence
    const takings = pence && Math.max(0, pence - (recorded?.takingsPence ?? 0))

    const itemId = parts.length === 1 && first.each === 1 ? first.itemId : null
    const tally = this.packs.get(packId) ?? { sold: 0, returned: 0, itemId }
    this.packs.set(packId, tally)
    for (const score of [tally, this.totals]) score[isRefund ? "returned" : "sold"] += packs

    if (packs === 0) return this.notePartStep(entry, ledger.bookOf(first.itemId), lacking, takings)
    for (const part of parts) {
      const units = (isRefund ? -packs : packs) * part.each
      // A kit's takings are counted once.
      const takingsPence = part === first ? takings : takings && 0
      this.move(entry, ledger.bookOf(part.itemId), { note, weight, units, takingsPence }, ledger)
    }
  }

  /** A weight that does not reach another step still has its takings, and must be known again. */
  private notePartStep(
    entry: Entry,
    book: ItemBook,
    { weight, note }: Lacking,
    pence: number | null,
  ): void {
    const { key, packId, when, isRefund, vatRate } = entry
    this.shelves.set(book.itemId, this.shelves.get(book.itemId) ?? book.onShelf)
    book.move(book.at()[0] ?? book.batchMarked(LOOSE), 0, {
      ...{ authorId: this.authorId, key, note, packId, at: when?.at, vatRate, weight },
      reason: isRefund ? "returned" : "sold",
      takingsPence: pence && (isRefund ? -pence : pence),
    })
  }

  private move(
    entry: Entry,
    book: ItemBook,
    { note, ...sale }: Omit<Lacking, "packs"> & { units: number; takingsPence: number | null },
    { lastCounts }: Ledger,
  ): void {
    const { key, packId, when, vatRate } = entry
    const count = lastCounts.get(book.itemId)
    const countedSince = Boolean(count && when && count.at > when.at)
    const shelf = this.shelves.get(book.itemId) ?? book.onShelf
    this.shelves.set(book.itemId, countedSince ? shelf : shelf - sale.units)
    const signed = { authorId: this.authorId, key, note }
    sellAtTill(book, { ...sale, packId, vatRate, at: when?.at, countedSince }, signed)

    if (countedSince) this.countedSince.add(packId)
    else if (count && !count.isOpening && when?.minute === null) {
      if (londonClock(new Date(count.at)).day !== when.day) return
      book.countCause ??= "It was counted on a day whose till sales have no times"
      this.countedThatDay.add(packId)
    }
  }
}
