import type { ImportFault } from "#contracts/import/report"
import {
  DateOrder,
  decimalMarkOf,
  MAX_TITLE_ROWS,
  openFile,
  openRows,
  Unreadable,
  type WorkbookReader,
} from "#features/import"
import { findTillHeader, readTillHeader } from "./till-header"
import { saleTimeOf, type TillLine } from "./till-line"
import { TillRows, type TillSheet } from "./till-row"

export interface TillFile {
  lines: TillLine[]
  needsDay: boolean
  errors: ImportFault[]
  warnings: ImportFault[]
}

function openSheet(
  opening: string[][],
  warnings: ImportFault[],
): { sheet: TillSheet; headerRow: number } {
  const found = findTillHeader(opening.slice(0, MAX_TITLE_ROWS))
  if (!found)
    throw new Unreadable(
      'No row of headings was found. A till\'s file needs "Barcode" or "SKU", and "Quantity".',
    )
  const headerRow = found.index + 1
  const headings = (opening[found.index] ?? []).map((heading) => heading.trim())
  const columns = readTillHeader(headings, headerRow)
  const money = columns.total ?? columns.price
  const mark = decimalMarkOf(
    opening.slice(headerRow).map((cells) => cells[money?.index ?? -1] ?? ""),
  )
  const sheet = { headings, columns, mark, dates: new DateOrder(), errors: [], warnings }
  return { sheet, headerRow }
}

/** What the owner must know of how a repeat is told from a new sale. */
function doubtAbout(lines: TillLine[]): string | undefined {
  if (lines.some(({ when }) => !when))
    return "The file has no dates, so its sales are dated now, and a receipt's number must never be used twice."
  if (lines.some(({ receipt, when }) => !receipt && !when?.minute))
    return "With no receipt or time, a figure is taken as the whole day's. A later file for the same day adds only what it has more of."
  return undefined
}

/** Throws `Unreadable` if the whole file is refused. `day` is for one with neither dates nor receipts. */
export async function readTillFile(
  content: Uint8Array,
  readWorkbook: WorkbookReader,
  { day, now }: { day: string; now: Date },
): Promise<TillFile> {
  const warnings: ImportFault[] = []
  const warn = (message: string): void =>
    void warnings.unshift({ row: null, column: null, message })
  const { records } = openFile(content, { findHeader: findTillHeader, readWorkbook, warn })
  const { sheet, rows } = await openRows(records, (opening) => openSheet(opening, warnings))
  const isUndated = !sheet.columns.date && !sheet.columns.receipt
  if (isUndated && !day) return { lines: [], needsDay: true, errors: [], warnings: [] }

  const givenDay = isUndated ? saleTimeOf({ day }, now) : null
  const [reader, lines] = [new TillRows(now), [] as TillLine[]]
  for await (const row of rows) {
    const line = reader.read(row)
    if (line) lines.push({ ...line, when: line.when ?? givenDay })
  }
  sheet.dates.refuseIfMonthFirst()
  const doubt = doubtAbout(lines)
  if (doubt) warn(doubt)
  return { lines, needsDay: false, errors: sheet.errors, warnings }
}
