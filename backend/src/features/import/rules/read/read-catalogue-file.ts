import type { Encoding } from "#contracts/common/encodings"
import {
  FILE_TOO_LARGE,
  type ImportFault,
  MAX_IMPORT_BYTES,
  MAX_IMPORT_ROWS,
} from "#contracts/import/report"
import { decodeText } from "#platform/rules/decode-text"
import { csvRecords } from "./csv-records"
import { settleProducts } from "./drafts"
import { gatherByHandle } from "./gather-by-handle"
import { gatherWooCommerce } from "./gather-woocommerce"
import type { CatalogueFile } from "./imported-product"
import { openSheet } from "./open-sheet"
import { pacer } from "./pacer"
import { readingOf } from "./reading"
import { Row, type Sheet } from "./row"
import { quoted, Unreadable } from "./unreadable"
import { type WorkbookReader, workbookRecords } from "./workbook-records"

/** Enough to find the headings, and to see how the prices are written. */
const OPENING_ROWS = 500
const TOTAL = /^(?:grand |sub ?)?totals?:?$/i

const OTHER_FILES: [RegExp, string][] = [
  [
    /^\xd0\xcf.\xe0/,
    "This is an old .xls workbook, or one with a password. Save it as .xlsx or CSV, with no password.",
  ],
  [/^%PDF/, "This is a PDF. Choose a CSV or .xlsx file."],
  [
    /^(?:\xef\xbb\xbf)?\s*(?:<[?!a-z]|\[\s*\{|\{\s*")/i,
    "This is a web page, XML or JSON. Choose a CSV or .xlsx file.",
  ],
]

function refuseOtherFiles(bytes: Buffer): void {
  if (bytes.length > MAX_IMPORT_BYTES) throw new Unreadable(FILE_TOO_LARGE)
  const start = bytes.toString("latin1", 0, 64)
  const other = OTHER_FILES.find(([signature]) => signature.test(start))
  if (other) throw new Unreadable(other[1])
}

/** Null for a row that holds no product: a blank, the headings again, a total or a note. */
function toRow(sheet: Sheet, number: number, cells: string[]): Row | null {
  const filled = cells.map((cell) => cell.trim()).filter(Boolean)
  const [first] = filled
  if (!first || cells.every((cell, index) => cell.trim() === (sheet.headings[index] ?? "")))
    return null
  const row = new Row(sheet, number, cells)
  const isNote =
    filled.length === 1 &&
    (cells.length === 1 || (/^#|\s/.test(first) && first !== row.text("title")))
  if (
    isNote ||
    /^[-=_]+$/.test(filled.join("")) ||
    (TOTAL.test(first) && [first, ""].includes(row.text("sku") ?? ""))
  ) {
    row.warn(null, `${quoted(first)} is not a product, so the row was skipped.`)
    return null
  }
  if (cells.slice(sheet.headings.length).some((cell) => cell.trim())) {
    row.refuse(
      null,
      'The row has more cells than there are headings. Put quotation marks around any cell with a separator in it, such as "2,49".',
    )
    return null
  }
  return row
}

function byRow(faults: ImportFault[]): ImportFault[] {
  return faults.sort((a, b) => (a.row ?? 0) - (b.row ?? 0))
}

async function read(
  records: AsyncGenerator<string[]>,
  warnings: ImportFault[],
): Promise<CatalogueFile> {
  const opening: string[][] = []
  while (opening.length < OPENING_ROWS) {
    const next = await records.next()
    if (next.done) break
    opening.push(next.value)
  }
  const { sheet, headerRow } = openSheet(opening, warnings)
  const gatherer = sheet.format === "woocommerce" ? gatherWooCommerce() : gatherByHandle()
  const pause = pacer()
  let [number, count] = [headerRow, 0]
  for (const source of [opening.slice(headerRow), records]) {
    for await (const cells of source) {
      number += 1
      if (cells.some(Boolean)) count += 1
      if (count > MAX_IMPORT_ROWS || number > 11 * MAX_IMPORT_ROWS) {
        const most = MAX_IMPORT_ROWS.toLocaleString("en-GB")
        throw new Unreadable(`The file has more than ${most} rows. Split it into smaller files.`)
      }
      const row = toRow(sheet, number, cells)
      if (row) gatherer.add(row)
      await pause()
    }
  }
  if (count === 0) throw new Unreadable("The file has headings, but no products below them.")
  const products = await settleProducts(sheet, await gatherer.finish())
  return { format: sheet.format, products, errors: byRow(sheet.errors), warnings: byRow(warnings) }
}

function refused(error: unknown): CatalogueFile {
  if (!(error instanceof Unreadable)) throw error
  const { row, column, message } = error
  return { format: null, products: [], errors: [{ row, column, message }], warnings: [] }
}

/** Reads Shopify's export, WooCommerce's or a plain sheet, from CSV or xlsx. */
export async function readCatalogueFile(
  content: Uint8Array,
  readWorkbook: WorkbookReader,
  encoding?: Encoding,
): Promise<CatalogueFile> {
  const bytes = Buffer.from(content.buffer, content.byteOffset, content.length)
  const warnings: ImportFault[] = []
  const warn = (message: string): void => void warnings.push({ row: null, column: null, message })
  try {
    refuseOtherFiles(bytes)
    if (bytes.toString("hex", 0, 4) === "504b0304")
      return await read(workbookRecords(bytes, readWorkbook, warn), warnings)
    const decoded = decodeText(bytes, encoding)
    if (!decoded) throw new Unreadable("This is not a spreadsheet. Choose a CSV or .xlsx file.")
    // A refused file has a reading too, since a wrong encoding may be the cause.
    const file = await read(csvRecords(decoded.text), warnings).catch(refused)
    return { ...file, reading: readingOf(decoded, file.products) }
  } catch (error) {
    return refused(error)
  }
}
