import { quoted, Unreadable } from "#features/import"
import { type Meaning, meaningOf } from "./despatch-headings"
import { readReference } from "./reference"
import { looksLikeTracking } from "./tracking-cell"

interface FileColumn {
  index: number
  /** For messages. */
  name: string
  meaning: Meaning | undefined
  cells: string[]
}

export type DespatchColumns = Record<"reference" | "tracking", FileColumn> &
  Partial<Record<"postcode" | "carrier" | "service" | "status", FileColumn>>

function mostly({ cells }: FileColumn, fits: (cell: string) => unknown): boolean {
  const filled = cells.filter(Boolean)
  return filled.length > 0 && 2 * filled.filter(fits).length >= filled.length
}

/** The heading tells most, and then whether the references are as we wrote them. 0 is not at all. */
function likenessToReference(column: FileColumn): number {
  const { meaning, cells } = column
  const isWhole = (cell: string): unknown => readReference(cell)?.isWhole
  const [hasAny, hasWhole] = [cells.some(readReference), cells.some(isWhole)]
  if (meaning === "ourReference") return hasWhole ? 7 : hasAny ? 6 : 3
  if (meaning === "reference") return hasWhole ? 5 : hasAny ? 4 : 2
  if (meaning === "orderNumber") return hasWhole ? 5 : 1
  return !meaning && mostly(column, isWhole) ? 4 : 0
}

function likenessToTracking(column: FileColumn): number {
  const { meaning, cells } = column
  const hasForm = mostly(column, looksLikeTracking)
  if (meaning === "tracking") return hasForm ? 6 : cells.some((cell) => cell.length > 7) ? 5 : 1
  if (meaning === "shipmentNumber") return hasForm ? 4 : 2
  return hasForm && meaning !== "other" ? 3 : 0
}

function choose(
  columns: FileColumn[],
  likeness: (column: FileColumn) => number,
  { what, heading }: { what: string; heading: string },
): FileColumn {
  const scores = columns.map(likeness)
  const best = scores.reduce((most, score) => Math.max(most, score), 1)
  const [chosen, ...rivals] = columns.filter((_, index) => scores[index] === best)
  if (!chosen) throw new Unreadable(`No column of ${what} was found. Head it "${heading}".`)
  const rival = rivals.find(({ cells }) =>
    cells.some((cell, row) => cell && cell !== chosen.cells[row]),
  )
  if (rival)
    throw new Unreadable(
      `Both ${chosen.name} and ${rival.name} could hold the ${what}. Head the right one "${heading}", and delete the other.`,
    )
  return chosen
}

export function findColumns(headings: string[], rows: string[][]): DespatchColumns {
  const width = Math.max(headings.length, ...rows.map((cells) => cells.length))
  const columns = Array.from({ length: width }, (_, index) => ({
    index,
    name: headings[index] ? quoted(headings[index]) : `column ${index + 1}`,
    meaning: meaningOf(headings[index] ?? ""),
    cells: rows.map((cells) => cells[index] ?? ""),
  }))
  const reference = choose(columns, likenessToReference, {
    what: "order references",
    heading: "Order reference",
  })
  const tracking = choose(
    columns.filter((column) => column !== reference),
    likenessToTracking,
    { what: "tracking numbers", heading: "Tracking number" },
  )
  const headed = (wanted: Meaning): FileColumn | undefined =>
    columns.find(({ meaning }) => meaning === wanted)
  return {
    ...{ reference, tracking, postcode: headed("postcode"), status: headed("status") },
    ...{ carrier: headed("carrier"), service: headed("service") },
  }
}
