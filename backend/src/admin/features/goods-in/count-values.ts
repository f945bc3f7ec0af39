import { sum } from "#contracts/common/pence"
import type { SentTo } from "#contracts/routes"
import { type BatchMark, type BatchStanding, LOOSE } from "#contracts/stock/date-mark"
import type { PackStock } from "#contracts/stock/stock-row"
import { formatCount } from "../../lib/format"
import { readWholeNumber } from "../../lib/whole-number"
import {
  isMarked,
  isSameMark,
  markDoubts,
  quantityDoubts,
  quantityFault,
  type TypedMark,
  typedMarkOf,
} from "./typed-values"

const LOOSE_BOX = "loose"

/** One box of the count. */
export interface CountLine extends BatchMark {
  /** Loose stock keeps one name, so what was typed outlasts its batch being made or emptied. */
  box: string
  batchId?: string
  quantity: number
  standing: BatchStanding
}

export interface CountValues {
  counts: Record<string, string>
  found: (TypedMark & { quantity: string })[]
  shelf: string
}

export type CountField = `counts.${string}` | `found.${number}.${"quantity" | "day"}`

export function isLoose({ box }: CountLine): boolean {
  return box === LOOSE_BOX
}

/** The batches at the shop itself. A pack that has none still needs a box. */
export function linesOf({ batches }: PackStock): CountLine[] {
  const here = batches.filter(({ elsewhere }) => !elsewhere)
  const loose = here.find((batch) => !isMarked(batch) && batch.standing !== "recalled")
  if (here.length === 0) return [{ ...LOOSE, box: LOOSE_BOX, quantity: 0, standing: "onSale" }]
  return here.map(({ id, code, date, quantity, standing }) => ({
    ...{ code, date, quantity, standing },
    ...{ box: id === loose?.id ? LOOSE_BOX : id, batchId: id },
  }))
}

export function shelfTotal(pack: PackStock): number {
  return sum(linesOf(pack).map(({ quantity }) => quantity))
}

function countedIn({ counts }: CountValues, { box }: CountLine): number {
  return readWholeNumber(counts[box] ?? "")
}

export function hasCounted({ counts, found }: CountValues): boolean {
  return [...Object.values(counts), ...found.map(({ quantity }) => quantity)].some(Boolean)
}

export function countFaults(values: CountValues, pack: PackStock): [CountField, string][] {
  const lines = linesOf(pack)
  const listed = lines.map((line) => typedMarkOf(line, null))
  const faults = lines.map(({ box }): [CountField, string | null] => [
    `counts.${box}`,
    quantityFault(values.counts[box] ?? "", 0),
  ])
  for (const [index, batch] of values.found.entries()) {
    const isListed = [...listed, ...values.found.slice(0, index)].some((mark) =>
      isSameMark(mark, batch),
    )
    const twice =
      batch.day || batch.code.trim()
        ? "This batch is listed above. Count it there."
        : "Give its date or its batch"
    faults.push([`found.${index}.day`, isListed ? twice : null])
    faults.push([`found.${index}.quantity`, quantityFault(batch.quantity, 0)])
  }
  return faults.filter((fault): fault is [CountField, string] => fault[1] !== null)
}

/** Null until every box has a figure. A batch that was found is taken to be on sale until its date. */
export function outcomeOf(
  values: CountValues,
  pack: PackStock,
  today: string,
): { total: number; forSale: number } | null {
  const lines = linesOf(pack)
  const found = values.found.map(({ day, quantity }) => ({ day, units: readWholeNumber(quantity) }))
  const figures = [
    ...lines.map((line) => countedIn(values, line)),
    ...found.map(({ units }) => units),
  ]
  if (!figures.every((figure) => figure >= 0)) return null
  const onSale = lines.filter(({ standing }) => standing === "onSale")
  const gained = [
    ...onSale.map((line) => countedIn(values, line) - line.quantity),
    ...found.map(({ day, units }) => (day && day < today ? 0 : units)),
  ]
  // `stock` stops at zero when orders have lost their batch, and what is gained goes to them first.
  const hasElsewhere = pack.batches.some(({ elsewhere }) => elsewhere)
  const before = hasElsewhere
    ? (pack.stock ?? 0)
    : sum(onSale.map(({ quantity }) => quantity)) - pack.reserved
  return { total: sum(figures), forSale: Math.max(0, before + sum(gained)) }
}

export function countDoubts(values: CountValues, pack: PackStock, today: string): string[] {
  const [total, expected] = [outcomeOf(values, pack, today)?.total ?? 0, shelfTotal(pack)]
  const found = sum(values.found.map(({ quantity }) => readWholeNumber(quantity)))
  const loose = linesOf(pack).find(isLoose)
  const undated = loose ? countedIn(values, loose) : 0
  const mayBeDoubled = found > 0 && undated > 0 && total > expected
  return [
    ...(mayBeDoubled
      ? [
          `That makes ${formatCount(total)}, where ${formatCount(expected)} were expected. The ${formatCount(found)} that you found must not also be among the ${formatCount(undated)} with no date.`,
        ]
      : []),
    ...quantityDoubts(total, expected),
    ...values.found.flatMap((batch) => markDoubts(batch, today)),
  ]
}

export function countInput(
  values: CountValues,
  pack: PackStock,
): SentTo<"POST /admin/stock/:id/counts"> {
  const batches = [
    ...linesOf(pack).map((line) => ({
      batchId: line.batchId,
      shown: line.quantity,
      quantity: countedIn(values, line),
    })),
    ...values.found.map((batch) => ({ ...batch, quantity: readWholeNumber(batch.quantity) })),
  ]
  const shelfShown = shelfTotal(pack)
  const isOneBox = batches.length === 1 && linesOf(pack).every(isLoose)
  return isOneBox ? { shelfShown, total: batches[0]?.quantity } : { shelfShown, batches }
}
