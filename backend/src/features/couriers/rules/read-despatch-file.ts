import {
  type DespatchReport,
  MAX_DESPATCH_ROWS,
  type RefusedRow,
} from "#contracts/couriers/despatch"
import { type Carrier, carrierNamedIn } from "#contracts/delivery/carriers"
import { normalisePostcode } from "#contracts/delivery/postcode"
import { MAX_TITLE_ROWS, openFile, quoted, Unreadable, type WorkbookReader } from "#features/import"
import { type DespatchColumns, findColumns } from "./despatch-columns"
import { findDespatchHeader, tidy } from "./despatch-headings"
import { readReference, type Reference } from "./reference"
import { readNumbers, Ruined } from "./tracking-cell"

const MAX_COLUMNS = 200
const NOT_SENT = /\b(?:cancel|void|delet|refund)/i

export interface DespatchRow extends Reference {
  row: number
  /** As written. */
  reference: string
  numbers: string[]
  carrier: Carrier | null
  postcode: string | null
  /** Its heading or its form says that the reference is ours. */
  isOurs: boolean
}

export interface DespatchFile extends Pick<DespatchReport, "columns" | "refused" | "warnings"> {
  rows: DespatchRow[]
}

interface Line {
  row: number
  cells: string[]
}

export function refusal(
  { row, reference }: Omit<RefusedRow, "reason">,
  reason: string,
): RefusedRow {
  return { row, reference: reference.slice(0, 60).toWellFormed(), reason }
}

/** The rows below the headings that hold anything. */
async function readLines(
  records: AsyncGenerator<string[]>,
): Promise<{ headings: string[]; lines: Line[] }> {
  const tooMany = `The file has more than ${MAX_DESPATCH_ROWS.toLocaleString("en-GB")} rows. Export fewer days, or split it.`
  const filled: Line[] = []
  let row = 0
  for await (const record of records) {
    row += 1
    if (filled.length > MAX_DESPATCH_ROWS + MAX_TITLE_ROWS || row > 20 * MAX_DESPATCH_ROWS)
      throw new Unreadable(tooMany)
    const cells = record.slice(0, MAX_COLUMNS).map((cell) => cell && tidy(cell))
    if (cells.some(Boolean)) filled.push({ row, cells })
  }
  if (filled.length === 0) throw new Unreadable("The file is empty.")
  const header = findDespatchHeader(filled.slice(0, MAX_TITLE_ROWS).map(({ cells }) => cells))
  if (!header)
    throw new Unreadable(
      'No references and tracking numbers were found. Head their columns "Order reference" and "Tracking number".',
    )
  const above = filled[header.index]?.cells ?? []
  // A lone cell is a title.
  const headings = above.filter(Boolean).length > 1 ? above : []
  const lines = filled
    .slice(header.index + 1)
    .filter(({ cells }) => cells.join() !== headings.join())
  if (lines.length === 0) throw new Unreadable("The file has headings, but no parcels below them.")
  if (lines.length > MAX_DESPATCH_ROWS) throw new Unreadable(tooMany)
  return { headings, lines }
}

function readRow({ row, cells }: Line, columns: DespatchColumns): DespatchRow {
  const at = (field: keyof DespatchColumns): string => cells[columns[field]?.index ?? -1] ?? ""
  const reference = at("reference")
  const found = readReference(reference)
  if (!found)
    throw new Unreadable(
      reference ? "This is not one of the shop's order references." : "It has no reference.",
    )
  if (NOT_SENT.test(at("status")))
    throw new Unreadable(`The courier's status for it is ${quoted(at("status"))}.`)
  const { meaning } = columns.reference
  return {
    ...{ ...found, row, reference },
    numbers: readNumbers(at("tracking")),
    carrier: carrierNamedIn(`${at("carrier")} ${at("service")}`),
    postcode: normalisePostcode(at("postcode")),
    isOurs: found.isWhole || meaning === "ourReference" || meaning === "reference",
  }
}

/** Throws `Unreadable` if the whole file is refused. */
export async function readDespatchFile(
  content: Uint8Array,
  readWorkbook: WorkbookReader,
): Promise<DespatchFile> {
  const warnings: string[] = []
  const warn = (message: string): void => void warnings.push(message)
  const { records } = openFile(content, { findHeader: findDespatchHeader, readWorkbook, warn })
  const { headings, lines } = await readLines(records)
  const columns = findColumns(
    headings,
    lines.map(({ cells }) => cells),
  )

  const [rows, refused] = [[] as DespatchRow[], [] as RefusedRow[]]
  const ruinedRows = new Map<number | undefined, number>()
  for (const line of lines) {
    try {
      if (headings.length > 0 && line.cells.slice(headings.length).some(Boolean))
        throw new Unreadable(
          "It has more cells than there are headings, so its columns may have slipped.",
        )
      rows.push(readRow(line, columns))
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error
      const reference = line.cells[columns.reference.index] ?? ""
      refused.push(refusal({ row: line.row, reference }, error.message))
      if (error instanceof Ruined) ruinedRows.set(readReference(reference)?.displayId, line.row)
    }
  }
  // An order's parcels wait for each other, so that the shopper gets one e-mail with them all.
  for (const row of rows) {
    const ruined = ruinedRows.get(row.displayId)
    if (ruined)
      refused.push(refusal(row, `It waits for the order's other parcel, in row ${ruined}.`))
  }
  return {
    columns: { reference: columns.reference.name, tracking: columns.tracking.name },
    rows: rows.filter(({ displayId }) => !ruinedRows.has(displayId)),
    refused,
    warnings,
  }
}
