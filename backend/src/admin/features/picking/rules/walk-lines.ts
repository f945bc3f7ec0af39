import { inShelfOrder, unitsTaken } from "#contracts/picking/rules"
import type { LinePick, PickLine } from "#contracts/picking/walk"
import { type Kept, type Step, totesOf } from "./outbox"

export interface WalkLine extends PickLine {
  tote: number
  toteId: string
  isStopped: boolean
}

/** Every tote's lines as one walk. The same goods for several totes come together, in the totes' order. */
export function walkLinesOf(kept: Kept): WalkLine[] {
  return inShelfOrder(
    totesOf(kept).flatMap(({ id: toteId, tote, stop, lines }) =>
      lines.map((line) => ({ ...line, tote, toteId, isStopped: stop !== null })),
    ),
  )
}

/** Substitutes included. */
export function packsAdded({ before, after }: Step): number {
  const packsIn = ({ taken, substitute }: LinePick): number =>
    unitsTaken([...taken, ...(substitute?.taken ?? [])])
  return packsIn(after) - packsIn(before.pick)
}

/** The line of the last tick as it was before it, if that tick added packs. */
export function lastTaken(kept: Kept, lines: WalkLine[]): { line: WalkLine; units: number } | null {
  const step = kept.steps.at(-1)
  const line = lines.find(({ id, isStopped }) => id === step?.lineId && !isStopped)
  if (!step || !line) return null
  const units = unitsTaken(step.after.taken) - unitsTaken(step.before.pick.taken)
  return units > 0 ? { line: { ...line, ...step.before }, units } : null
}
