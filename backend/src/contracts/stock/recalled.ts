import type { BatchMark } from "./date-mark"
import type { RecallCertainty, RecallScope } from "./recall-scope"

export function isWithin(day: string, { from, to }: { from: string; to: string }): boolean {
  return day >= from && (!to || day <= to)
}

/** A code is copied from a notice or a pack by eye, so its case, spaces and hyphens do not count. */
export function plainCode(code: string): string {
  return code.replace(/[^\p{L}\d]/gu, "").toUpperCase()
}

function compare(named: BatchMark, { code, date }: BatchMark): RecallCertainty | null {
  if (named.code && code) return plainCode(named.code) === plainCode(code) ? "sure" : null
  if (!named.date || !date) return "maybe"
  if (named.date.day !== date.day) return null
  return named.code ? "maybe" : "sure"
}

/** Null only where its code or date shows that it is not among what was recalled. */
export function certaintyOf(scope: RecallScope, mark: BatchMark): RecallCertainty | null {
  if (scope.by === "batches") {
    const verdicts = scope.batches.map((named) => compare(named, mark))
    return verdicts.includes("sure") ? "sure" : (verdicts.find(Boolean) ?? null)
  }
  if (scope.by === "sold" || (!scope.from && !scope.to)) return "sure"
  if (!mark.date) return "maybe"
  return isWithin(mark.date.day, scope) ? "sure" : null
}

export interface ItemRecall {
  id: string
  scope: RecallScope
  isOpen: boolean
  at: string
}

/**
 * Whether goods that arrive later are recalled too. A recall of all that was there says nothing of them, and one
 * with no last date would refuse every delivery for ever, so it ends when it is closed.
 */
export function namesMark({ scope, isOpen }: ItemRecall, mark: BatchMark): boolean {
  if (scope.by === "sold") return false
  if (scope.by === "dates" && !scope.to && !(isOpen && scope.from)) return false
  return certaintyOf(scope, mark) === "sure"
}
