import { formatDate } from "../common/dates"
import { type BatchMark, describeBatch } from "./date-mark"

/** An empty end of a range is open. */
export type RecallScope =
  | { by: "batches"; batches: BatchMark[] }
  /** By the date on the pack. */
  | { by: "dates"; from: string; to: string }
  /** By the day that it was ordered, and whatever is on the shelf. */
  | { by: "sold"; from: string; to: string }

export const RECALL_CERTAINTY = { sure: "Has the batch", maybe: "May have it" }
export type RecallCertainty = keyof typeof RECALL_CERTAINTY

function describeRange({ from, to }: { from: string; to: string }): string {
  const [first, last] = [formatDate(from, "prose"), formatDate(to, "prose")]
  if (from === to) return first
  if (from && to) return `from ${first} to ${last}`
  return from ? `${first} or later` : `${last} or earlier`
}

export function describeScope(scope: RecallScope): string {
  if (scope.by === "batches") return scope.batches.map(describeBatch).join("; ")
  if (!scope.from && !scope.to) return "All batches and dates"
  return `${scope.by === "dates" ? "Packs dated" : "Packs ordered"} ${describeRange(scope)}`
}

/** As shoppers read it. */
export interface RecallNotice {
  id: string
  name: string
  /** Which packs, in words. */
  affected: string
  notice: string
  at: string
}
