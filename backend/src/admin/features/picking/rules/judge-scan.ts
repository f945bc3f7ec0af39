import {
  barcodeKey,
  describeWrongCheckDigit,
  hasWrongCheckDigit,
  isShopLabel,
  unitInside,
} from "#contracts/goods-in/barcode"
import { type Misread, packsIn, type Scan } from "#contracts/goods-in/scan"
import {
  batchFault,
  dateFault,
  findBatch,
  isOddWeight,
  unitsLeft,
  unitsTaken,
} from "#contracts/picking/rules"
import { type LinePick, MAX_GRAMS, type PickLine, type ShelfPack } from "#contracts/picking/walk"
import { type BatchMark, MAX_BATCH_CODE } from "#contracts/stock/date-mark"
import { namesMark } from "#contracts/stock/recalled"
import { assumedBatches, faultOf, withTaken } from "./picks"
import type { WalkLine } from "./walk-lines"

export interface Shelf {
  lines: WalkLine[]
  /** The line on the screen. */
  currentId: string | undefined
  /** The line of the last tick, as it was before it, and how many packs that added. */
  last: { line: WalkLine; units: number } | null
  /** One scan stands for all that the line still needs. */
  countsWholeLine: boolean
  today: string
}

export interface Refused {
  is: "refused"
  title: string
  message: string
  /** What was scanned, if it is in the walk. */
  line?: WalkLine
}

/** Packs in the hand, of a batch that the picker has yet to name. */
export interface InHand {
  units: number
  /** As much of it as the barcode gave. */
  code: string
  grams: number | null
}

export type Verdict =
  | Refused
  | { is: "taken"; line: WalkLine; pick: LinePick; oddGrams: number | null }
  | ({ is: "whichBatch"; line: WalkLine } & InHand)

export const WRONG_ITEM = "Wrong item"
export const BAD_BATCH = "Do not pack this"

function refused(title: string, message: string, line?: WalkLine): Refused {
  return { is: "refused", title, message, line }
}

/** How many of the pack a code stands for, or 0 if it is not one of its codes. */
export function unitsOfCode({ codes }: ShelfPack, scanned: string): number {
  const key = (code: string): string => barcodeKey(code).toUpperCase()
  return codes.find(({ code }) => key(code) === key(scanned))?.units ?? 0
}

export function markOf({ batch, date }: Scan): BatchMark | null {
  return batch || date ? { code: batch.slice(0, MAX_BATCH_CODE), date } : null
}

export function gramsOf({ netGrams }: Scan): number | null {
  const grams = Math.round(netGrams ?? 0)
  return grams >= 1 && grams <= MAX_GRAMS ? grams : null
}

/** What a label tells of a pack: a fault, or the batch to record, or too little to say. */
export function judgeMark(
  { stock }: ShelfPack,
  mark: BatchMark,
  today: string,
): { fault: string } | { mark: BatchMark | null } | null {
  if (!stock) {
    const fault = dateFault(mark, today)
    return fault ? { fault } : { mark }
  }
  const [known, fault] = [findBatch(stock.batches, mark), batchFault(stock, mark)]
  if (!fault)
    return {
      mark: { code: mark.code || (known?.code ?? ""), date: mark.date ?? known?.date ?? null },
    }
  const lacksOnlyDate =
    !known &&
    !mark.date &&
    !stock.isOneBatch &&
    !stock.recalls.some((recall) => namesMark(recall, mark))
  return lacksOnlyDate ? null : { fault }
}

function judgeFor(line: WalkLine, scan: Scan, units: number, today: string): Verdict {
  const [scanned, left] = [markOf(scan), unitsLeft(line, line.pick)]
  const judged = scanned && judgeMark(line, scanned, today)
  if (judged && "fault" in judged) return refused(BAD_BATCH, judged.fault, line)
  if (left <= 0) {
    const fault = faultOf(line)
    if (fault) return refused(`Check tote ${line.tote} first`, fault, line)
    const all = line.wanted > 1 ? `all ${line.wanted}` : "it"
    const has = line.pick.substitute ? "a substitute for it" : all
    return refused("One too many", `Tote ${line.tote} has ${has} already. Put this one back.`, line)
  }
  if (units > left)
    return refused(
      "Too many",
      `That code is for ${units} packs, and only ${left} more ${left === 1 ? "is" : "are"} needed. Open the case, and scan the packs.`,
      line,
    )

  const grams = gramsOf(scan)
  const taken = judged
    ? [{ mark: judged.mark, units }]
    : !scanned && assumedBatches(line, line.pick.taken, units)
  if (!taken) return { is: "whichBatch", line, units, code: scanned?.code ?? "", grams }
  return { is: "taken", line, ...questioned(line, withTaken(line, taken, grams)) }
}

/** A weight from a label is questioned just as a typed one is, so an odd one is not yet recorded. */
export function questioned(
  { stepGrams }: PickLine,
  pick: LinePick,
): { pick: LinePick; oddGrams: number | null } {
  const isOdd =
    stepGrams && pick.grams && isOddWeight(stepGrams * unitsTaken(pick.taken), pick.grams)
  return isOdd ? { pick: { ...pick, grams: null }, oddGrams: pick.grams } : { pick, oddGrams: null }
}

function judgeUnknown(code: string, lines: WalkLine[]): Refused {
  if (hasWrongCheckDigit(code)) return refused("Not read", describeWrongCheckDigit(code))
  const swapped = lines.find(({ substitute }) => substitute && unitsOfCode(substitute, code))
  if (swapped)
    return refused(
      "One too many",
      `Tote ${swapped.tote} has that already, as a substitute. Put this one back.`,
    )
  const inside = unitInside(code)
  const cased = inside && lines.find((line) => unitsOfCode(line, inside))
  if (cased)
    return refused(
      "That is the case",
      "The shop does not know how many it holds. Open it, and scan the packs.",
      cased,
    )
  if (isShopLabel(code))
    return refused(
      "Not a known barcode",
      "That is a label from the scales. Check the item by eye, and tick it by hand.",
    )
  return refused(
    WRONG_ITEM,
    `The barcode ${code.slice(0, 48)} is not on any line. Put the item back.`,
  )
}

/** Which line a scan is for, in whatever order the shelves are walked, and what it does to that line. */
export function judgeScan(scan: Scan | Misread, shelf: Shelf): Verdict {
  if ("fault" in scan) return refused("Not read", scan.fault)
  const { lines, currentId, last, countsWholeLine, today } = shelf
  // A label's second barcode speaks of the pack that has just been scanned.
  if (!scan.code)
    return last
      ? judgeFor(last.line, scan, last.units, today)
      : refused(
          "Not read",
          "That code holds only a date, batch or weight. Scan the product's barcode first.",
        )

  const matches = lines.filter((line) => unitsOfCode(line, scan.code))
  const turn = (line: WalkLine): number =>
    unitsLeft(line, line.pick) <= 0 ? 3 : line.id === currentId ? 0 : line.pick.short ? 2 : 1
  const verdicts = matches
    .filter(({ isStopped }) => !isStopped)
    .sort((a, b) => turn(a) - turn(b))
    .map((line) => {
      const packs = packsIn(scan, unitsOfCode(line, scan.code))
      const isWhole = countsWholeLine && packs === 1 && line.stepGrams === null
      return judgeFor(line, scan, isWhole ? unitsLeft(line, line.pick) : packs, today)
    })
  // A date that is too soon for one order may do for another, and a case may fit only one.
  const verdict = verdicts.find(({ is }) => is !== "refused") ?? verdicts[0]
  if (verdict) return verdict
  const [stopped] = matches
  return stopped
    ? refused(
        `Tote ${stopped.tote} is stopped`,
        "Nothing more goes into it for now. Put this one back.",
        stopped,
      )
    : judgeUnknown(scan.code, lines)
}
