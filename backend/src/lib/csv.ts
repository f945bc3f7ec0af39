import type { MedusaResponse } from "@medusajs/framework/http"
import { stringify } from "csv-stringify/sync"

/** Give amounts as numbers: the text "-5" would be marked as text, like any other formula. */
type Cell = string | number | Date | null

/** Each column's heading, and how to read its cell from a row. */
type Columns<Row> = Record<string, (row: Row) => Cell>

// Swedish dates are in ISO order with no "T", which spreadsheets read as dates in any locale.
const londonDay = new Intl.DateTimeFormat("sv-SE", {
  timeZone: "Europe/London",
  dateStyle: "short",
})
const londonTime = new Intl.DateTimeFormat("sv-SE", {
  timeZone: "Europe/London",
  dateStyle: "short",
  timeStyle: "medium",
})

function toCsv<Row>(rows: Row[], columns: Columns<Row>): string {
  const cells = rows.map((row) => Object.values(columns).map((read) => read(row)))
  return stringify([Object.keys(columns), ...cells], {
    // Without the mark, Excel reads UTF-8 as Latin text.
    bom: true,
    record_delimiter: "windows",
    escape_formulas: true,
    // Where Excel splits at semicolons, unquoted text could start a formula in mid-cell.
    quoted_string: true,
    cast: { date: (date) => londonTime.format(date) },
  })
}

/** Sends the rows as a download named like `newsletter-2026-12-25.csv`. Dates are London's. */
export function sendCsv<Row>(
  res: Pick<MedusaResponse, "attachment" | "set" | "send">,
  name: string,
  rows: Row[],
  columns: Columns<Row>,
): void {
  res.attachment(`${name}-${londonDay.format(new Date())}.csv`)
  res.set("Cache-Control", "no-store")
  res.send(toCsv(rows, columns))
}
