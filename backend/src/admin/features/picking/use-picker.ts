import { type MutableRefObject, useEffect, useRef, useState } from "react"
import { flushSync } from "react-dom"
import { londonClock } from "#contracts/common/dates"
import { readScan, type Scan } from "#contracts/goods-in/scan"
import { unitsLeft } from "#contracts/picking/rules"
import { type LinePick, MAX_BATCHES, type Taken } from "#contracts/picking/walk"
import { useWedge } from "../../components/scanner/use-wedge"
import { useLatest } from "../../lib/use-latest"
import { type InHand, judgeScan, questioned, type Refused } from "./rules/judge-scan"
import { tick, undo } from "./rules/outbox"
import {
  assumedBatches,
  isDone,
  needsWeight,
  nextLine,
  type Picked,
  withTaken,
} from "./rules/picks"
import { lastTaken, packsAdded, type WalkLine, walkLinesOf } from "./rules/walk-lines"
import { signal } from "./signals"
import type { OwnWalk } from "./use-walk"

/** What is open over the walk. */
export type Sheet =
  | ({ is: "batch"; lineId: string } & InHand)
  | { is: "weigh"; lineId: string; grams: number | null }
  | { is: "missing"; lineId: string; scan?: Scan }

/** How long a pack is taken to be on its way into a tote, or out of one. */
const MOVING_MS = 6000

export interface Picker {
  /** In shelf order, without those of stopped totes. */
  lines: WalkLine[]
  /** None once all are done, unless one has been opened. */
  current: WalkLine | undefined
  sheet: (Sheet & { line: WalkLine }) | null
  refusal: (Refused & { text?: string }) | null
  /** The line that has just been ticked or undone. */
  moving: { lineId: string; isUndone: boolean } | null
  /** Scans that came while something was waiting for an answer. */
  held: string[]
  /** A sheet that has a use for scans sets this. It says whether it took the scan. */
  sheetScanRef: MutableRefObject<((scan: Scan) => boolean) | null>
  show: (lineId: string | null) => void
  open: (sheet: Sheet | null) => void
  refuse: (refusal: Refused | null) => void
  scan: (text: string) => void
  settleHeld: (areCounted: boolean) => void
  set: (line: WalkLine, pick: LinePick, substitute?: Picked["substitute"]) => void
  take: (line: WalkLine, taken: Taken[], grams: number | null) => void
  /** A tap: of the batch that is shown, unless the picker must say which. */
  tap: (line: WalkLine, units: number) => void
  undoLast: () => void
}

export function today(): string {
  return londonClock(new Date()).day
}

/** What the picker is doing now. `isStopped` is true while news covers the screen. */
export function usePicker(walk: OwnWalk, isStopped: boolean, countsWholeLine: boolean): Picker {
  const [shownId, show] = useState<string | null>(null)
  const [openSheet, open] = useState<Sheet | null>(null)
  const [refusal, setRefusal] = useState<Picker["refusal"]>(null)
  const [held, setHeld] = useState<string[]>([])
  const sheetScanRef = useRef<((scan: Scan) => boolean) | null>(null)
  const [moving, setMoving] = useState<Picker["moving"]>(null)
  useEffect(() => {
    const timer = setTimeout(() => setMoving(null), MOVING_MS)
    return () => clearTimeout(timer)
  }, [moving])

  const lines = walkLinesOf(walk.kept).filter(({ isStopped }) => !isStopped)
  const lineOf = (lineId?: string | null): WalkLine | undefined =>
    lines.find(({ id }) => id === lineId)
  const current = lineOf(shownId) ?? nextLine(lines, walk.kept.steps.at(-1)?.lineId)
  const sheetLine = lineOf(openSheet?.lineId)
  const sheet = openSheet && sheetLine ? { ...openSheet, line: sheetLine } : null

  function refuse(refused: Picker["refusal"]): void {
    if (refused) signal("alarm")
    setRefusal(refused)
  }

  function ask(asked: Sheet): void {
    signal("question")
    show(asked.lineId)
    open(asked)
  }

  function record(line: WalkLine, picked: Picked, oddGrams: number | null = null): void {
    if (picked.pick.taken.length > MAX_BATCHES)
      return refuse({
        is: "refused",
        title: "Too many batches",
        message: `One line can have ${MAX_BATCHES} batches.`,
        line,
      })
    walk.change((kept) => tick(kept, line.id, picked))
    setMoving({ lineId: line.id, isUndone: false })
    const after = { ...line, ...picked, fault: null }
    const isAllIn = unitsLeft(after, after.pick) <= 0 || after.pick.short
    if (needsWeight(after) && (isAllIn || oddGrams))
      return ask({ is: "weigh", lineId: line.id, grams: oddGrams })
    signal(isDone(after) ? "lineDone" : "counted")
    show(isDone(after) ? null : line.id)
    open(null)
  }

  function take(line: WalkLine, taken: Taken[], grams: number | null): void {
    const { pick, oddGrams } = questioned(line, withTaken(line, taken, grams))
    record(line, { pick, substitute: line.substitute }, oddGrams)
  }

  function tap(line: WalkLine, units: number): void {
    const taken = assumedBatches(line, line.pick.taken, units)
    if (taken) take(line, taken, null)
    else ask({ is: "batch", lineId: line.id, units, code: "", grams: null })
  }

  function judge(text: string): void {
    const kept = walk.read()
    const all = walkLinesOf(kept)
    const read = readScan(text, today())
    const last = lastTaken(kept, all)
    const verdict = judgeScan(read, {
      lines: all,
      currentId: current?.id,
      last,
      countsWholeLine,
      today: today(),
    })
    // A label's second barcode replaces the tick of its first, or shows that the pack must come out again.
    if (last && "code" in read && !read.code) walk.change(undo)
    if (verdict.is === "refused") return refuse({ ...verdict, text })
    const { line } = verdict
    if (verdict.is === "whichBatch") return ask({ ...verdict, is: "batch", lineId: line.id })
    record(line, { pick: verdict.pick, substitute: line.substitute }, verdict.oddGrams)
  }

  const isCovered = isStopped || refusal !== null
  const latest = useLatest({ judge, isWaiting: isCovered || sheet !== null })

  function scan(text: string): void {
    const read = readScan(text, today())
    // Drawn at once, so that the next scan of a quick pair meets whatever this one has opened.
    flushSync(() => {
      if (!isCovered && sheet && "code" in read && sheetScanRef.current?.(read)) return
      if (!isCovered && !sheet && held.length === 0) return judge(text)
      signal(isCovered ? "alarm" : "question")
      if (text !== refusal?.text) setHeld([...held, text])
    })
  }
  useWedge(scan)

  function settleHeld(areCounted: boolean): void {
    const rest = areCounted ? [...held] : []
    while (rest.length > 0 && !latest.current.isWaiting)
      flushSync(() => latest.current.judge(rest.shift() ?? ""))
    setHeld(rest)
  }

  function undoLast(): void {
    const step = walk.read().steps.at(-1)
    show(step?.lineId ?? null)
    setMoving(step && packsAdded(step) > 0 ? { lineId: step.lineId, isUndone: true } : null)
    walk.change(undo)
  }

  return {
    ...{ lines, current, sheet, refusal, moving, held, sheetScanRef },
    ...{ show, open, refuse, scan, settleHeld, take, tap, undoLast },
    set: (line, pick, substitute = line.substitute) => record(line, { pick, substitute }),
  }
}
