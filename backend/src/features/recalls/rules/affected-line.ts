import { type BatchMark, describeBatch, LOOSE } from "#contracts/stock/date-mark"
import type { RecallCertainty, RecallScope } from "#contracts/stock/recall-scope"
import { certaintyOf, isWithin } from "#contracts/stock/recalled"

/** So many of a line's units, and the batch that they came from. */
export type Portion = BatchMark & { units: number }

/** One line of an order, as to one of the recalled items. */
export interface BoughtLine {
  /** In London. */
  orderedOn: string
  sent: number
  unsent: number
  /** What is known of where each came from. What they leave over is of unknown batch. */
  sentFrom: Portion[]
  unsentFrom: Portion[]
}

export interface Affected {
  units: number
  stopped: boolean
  certainty: RecallCertainty
  batches: string
  sentByBatch: Record<string, number>
}

function suspects(
  scope: RecallScope,
  known: Portion[],
  total: number,
): (Portion & { certainty: RecallCertainty })[] {
  const unknown = total - known.reduce((units, portion) => units + portion.units, 0)
  return [...known, { ...LOOSE, units: unknown }].flatMap((portion) => {
    const certainty = total > 0 && portion.units > 0 && certaintyOf(scope, portion)
    return certainty ? { ...portion, certainty } : []
  })
}

/** Null only where the line is known to be clear. `since` bounds the guess for lines whose batch nobody knows. */
export function affectedBy(scope: RecallScope, since: string, line: BoughtLine): Affected | null {
  const { orderedOn } = line
  const sent = suspects(scope, line.sentFrom, line.sent).filter(({ certainty }) =>
    scope.by === "sold" ? isWithin(orderedOn, scope) : certainty === "sure" || orderedOn >= since,
  )
  const unsent = suspects(scope, line.unsentFrom, line.unsent)
  const all = [...sent, ...unsent]
  if (all.length === 0) return null
  const sentByBatch: Record<string, number> = {}
  for (const portion of sent)
    sentByBatch[describeBatch(portion)] = (sentByBatch[describeBatch(portion)] ?? 0) + portion.units
  return {
    sentByBatch,
    units: Math.min(line.sent, Math.ceil(sent.reduce((total, { units }) => total + units, 0))),
    stopped: unsent.length > 0,
    certainty: all.some(({ certainty }) => certainty === "sure") ? "sure" : "maybe",
    batches: [...new Set(all.map(describeBatch))].join("; "),
  }
}
