import { pipeline } from "node:stream/promises"
import type { MedusaResponse } from "@medusajs/framework/http"
import { stringify } from "csv-stringify/sync"
import { londonClock } from "#contracts/common/dates"

/** Give amounts as numbers: the text "-5" would be marked as text, like any other formula. */
type Cell = string | number | Date | null

/** Each column's heading, and how to read its cell from a row. */
type Columns<Row> = Record<string, (row: Row) => Cell>

// Swedish dates are in ISO order with no "T", which spreadsheets read as dates in any locale.
const londonTime = new Intl.DateTimeFormat("sv-SE", {
  timeZone: "Europe/London",
  dateStyle: "short",
  timeStyle: "medium",
})

function toCsv<Row>(rows: Row[], columns: Columns<Row>, isStart = true): string {
  const cells = rows.map((row) => Object.values(columns).map((read) => read(row)))
  return stringify(isStart ? [Object.keys(columns), ...cells] : cells, {
    // Without the mark, Excel reads UTF-8 as Latin text.
    bom: isStart,
    record_delimiter: "windows",
    escape_formulas: true,
    // Where Excel splits at semicolons, unquoted text could start a formula in mid-cell.
    quoted_string: true,
    cast: { date: (date) => londonTime.format(date) },
  })
}

function offerDownload(res: Pick<MedusaResponse, "attachment" | "set">, name: string): void {
  res.attachment(`${name}-${londonClock(new Date()).day}.csv`)
  res.set("Cache-Control", "no-store")
}

/** Sends the rows as a download named like `newsletter-2026-12-25.csv`. Dates are London's. */
export function sendCsv<Row>(
  res: Pick<MedusaResponse, "attachment" | "set" | "send">,
  name: string,
  rows: Row[],
  columns: Columns<Row>,
): void {
  offerDownload(res, name)
  res.send(toCsv(rows, columns))
}

/** For more rows than should be held at once. A failure breaks the download, so none looks whole. */
export async function streamCsv<Row>(
  res: MedusaResponse,
  name: string,
  batches: AsyncIterable<Row[]>,
  columns: Columns<Row>,
): Promise<void> {
  offerDownload(res, name)
  await pipeline(async function* () {
    yield toCsv([], columns)
    for await (const rows of batches) yield toCsv(rows, columns, false)
  }, res)
}
