import { roundHalfUp } from "#contracts/common/pence"
import type { ImportFault } from "#contracts/import/report"
import { MAX_TILL_NAME, MAX_TILL_QUANTITY } from "#contracts/till/report"
import {
  GRAMS,
  oneLine,
  quoted,
  readCode,
  readCount,
  readDate,
  readMeasure,
  readPence,
  readTime,
  type Row,
  type Table,
  Unreadable,
} from "#features/import"
import type { TillColumns } from "./till-header"
import { type SaleTime, saleTimeOf, type TillLine } from "./till-line"

export interface TillSheet extends Table {
  columns: TillColumns
}

type TillRow = Row<TillSheet>

const REFUND = /^(?:refund|return)s?$/i
const NEVER_SOLD = /^(?:void(?:ed)?|cancell?ed|failed|declined)$/i
const HAS_UNIT = /\d ?(?:k?gs?|kilos?|grams?)$/i
const NEGATIVE = /^\((.+)\)$|^(.+)-$|^(£?) ?[-−](.+)$/

/** Tills write a minus as accountants do: -2, (2) or 2-. */
function signed(text: string, read: (unsigned: string) => number): number {
  const parts = NEGATIVE.exec(text)?.slice(1)
  return parts ? -read(parts.join("").trim()) : read(text)
}

/** A till that weighs gives kg as its quantity. Only the pack can say whether "2.000" is a count or a weight. */
function readQuantity(row: TillRow): Pick<TillLine, "quantity" | "grams" | "unlessWeighed"> {
  let [isWeight, unlessWeighed]: [boolean, ImportFault?] = [false]
  const figure = (field: "quantity" | "refunded", text: string): number => {
    const { mark, columns } = row.sheet
    const hasUnit = HAS_UNIT.test(text)
    const hasDecimals = (mark === "," ? /,\d+$|^0\.|\.\d\d?$/ : /\.\d+$|^0,|,\d\d?$/).test(text)
    if (!hasUnit && !hasDecimals) return readCount(text, mark)
    const kg = readMeasure(text, mark ?? (/^0,/.test(text) ? "," : "."), GRAMS, "kg") / 1000
    isWeight = true
    if (hasUnit || !Number.isInteger(kg)) {
      const message = `${quoted(text)} is not a whole number, and this product is not sold by weight.`
      unlessWeighed = { row: row.number, column: columns[field]?.heading ?? null, message }
    }
    return kg
  }
  const read = (field: "quantity" | "refunded"): number | undefined =>
    row.read(field, (text) => {
      const units = signed(text, (unsigned) => figure(field, unsigned))
      if (Math.abs(units) <= MAX_TILL_QUANTITY) return units
      const most = MAX_TILL_QUANTITY.toLocaleString("en-GB")
      throw new Unreadable(`A row can hold ${most} at most, and this has ${quoted(text)}.`)
    })
  const [sold, refunded] = [read("quantity"), read("refunded")]
  if (sold === undefined && refunded === undefined && !row.refused)
    row.refuse("quantity", "The row has no quantity.")
  const isNet = /^net/i.test(row.sheet.columns.quantity?.heading ?? "")
  const net = (sold ?? 0) - (isNet ? 0 : Math.abs(refunded ?? 0))
  const quantity = REFUND.test(row.text("kind") ?? "") ? -Math.abs(net) : net
  return isWeight
    ? { quantity, grams: Math.round(Math.abs(net) * 1000), unlessWeighed }
    : { quantity }
}

function readTakings(row: TillRow, quantity: number): number | null {
  const field = row.sheet.columns.total ? "total" : "price"
  const times = field === "price" ? Math.abs(quantity) : 1
  const pence = row.readOrWarn(field, (text) =>
    signed(text, (unsigned) => readPence(unsigned, row.sheet.mark)),
  )
  if (pence === undefined) return null
  if (pence < 0 && quantity > 0)
    row.refuse(
      field,
      "This is below zero, so it could be a refund or a discount. For a refund, make the quantity negative too.",
    )
  return roundHalfUp(Math.abs(pence) * times)
}

/** A spreadsheet can give a long number a decimal point. */
function wholeCode(text: string): string {
  return readCode(text).replace(/^(\d+)\.0+$/, "$1")
}

/** Reads one file's rows in turn. */
export class TillRows {
  /** Working out a London time is slow, and a receipt's rows share theirs. */
  private latest?: { cells: string; receipt: string; when: SaleTime }

  constructor(private readonly now: Date) {}

  /** Null if it is refused, or nothing changed hands. */
  read(row: TillRow): TillLine | null {
    const sku = row.read("sku", readCode) ?? ""
    const barcode =
      (sku ? row.readOrWarn("barcode", wholeCode) : row.read("barcode", wholeCode)) ?? ""
    const name = row.text("title")?.slice(0, MAX_TILL_NAME).toWellFormed() ?? ""
    if (!sku && !barcode && !name) {
      if (!row.refused) row.warn(null, "The row has no barcode or SKU, so it was skipped.")
      return null
    }
    const { quantity, ...weight } = readQuantity(row)
    // A row of the type Void with a minus takes back one that still stands above it.
    const says = (field: "kind" | "status"): boolean => NEVER_SOLD.test(row.text(field) ?? "")
    if (says("status") || (says("kind") && quantity > 0)) {
      row.warn(null, "This sale was voided, so the row was skipped.")
      return null
    }
    const receipt = row.read("receipt", wholeCode) ?? ""
    const line = {
      ...{ barcode, sku, name, quantity, receipt, ...weight },
      takingsPence: readTakings(row, quantity),
      till: row.read("till", oneLine(MAX_TILL_NAME)) ?? "",
      when: this.readWhen(row, receipt),
    }
    if (!row.sheet.columns.date && row.sheet.columns.receipt && !receipt && !row.refused)
      row.refuse("receipt", "The row has no receipt or date, so it cannot be told from a repeat.")
    return row.refused || quantity === 0 ? null : line
  }

  private readWhen(row: TillRow, receipt: string): SaleTime | null {
    if (!row.sheet.columns.date) return null
    const [date, cells] = [row.text("date"), `${row.text("date")} ${row.text("time")}`]
    // Some tills date only the first row of a receipt.
    const isSame = date ? cells === this.latest?.cells : receipt && receipt === this.latest?.receipt
    if (this.latest && isSame) {
      this.latest.receipt = receipt
      return this.latest.when
    }
    if (!date) row.refuse("date", "The row has no date.")
    const clock = row.read("time", readTime)
    const when = row.read("date", (text) => {
      row.sheet.dates.see(text, row.number)
      return saleTimeOf({ ...readDate(text), ...clock }, this.now)
    })
    if (when && !row.refused) this.latest = { cells, receipt, when }
    return when ?? null
  }
}
