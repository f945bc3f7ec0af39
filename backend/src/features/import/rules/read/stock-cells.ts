import { roundHalfUp } from "#contracts/common/pence"
import { formatPence } from "#contracts/common/money"
import { type BatchMark, type DateMark, MAX_BATCH_CODE } from "#contracts/stock/date-mark"
import {
  MAX_COST_PENCE,
  MAX_SHELF_LENGTH,
  MAX_SUPPLIER_LENGTH,
  type PackDetails,
} from "#contracts/stock/stock-row"
import { oneLine, readCode, within } from "./cell-values"
import { findMonthEnd, readDate } from "./date-cells"
import type { Field } from "./headings"
import type { ImportedVariant } from "./imported-product"
import { readCount, readPence } from "./numbers"
import { given, type Row } from "./row"
import { currencyFault } from "./sheet-currency"
import { quoted, Unreadable } from "./unreadable"

const UNCOUNTED = /^(?:not counted|not tracked|untracked|unlimited|in ?stock|yes|y|true)$/i
const SOLD_OUT =
  /^(?:out ?of ?stock|sold out|no|n|false|缺[货貨]|[无無][货貨]|售罄|在庫なし|売り?切れ?|품절)$/i
// Shopify's word for a location that does not keep the product.
const ELSEWHERE = /^not stocked$/i
const DATE_FIELDS = ["bestBefore", "useBy", "expiry"] as const

function readFigure(row: Row, field: Field): number | null | undefined {
  // Under "Counted", a word says whether anyone has counted it, and not that it never sells out.
  const takesWords = field !== "onHand" || !/count/i.test(row.sheet.columns.onHand?.heading ?? "")
  return row.read(field, (text) => {
    if (ELSEWHERE.test(text)) return undefined
    if (takesWords && UNCOUNTED.test(text)) return null
    const stock = takesWords && SOLD_OUT.test(text) ? 0 : readCount(text, row.sheet.mark)
    if (stock < 0) row.warn(field, `Stock of ${stock} was taken as 0.`)
    return Math.max(0, stock)
  })
}

function readForSale(row: Row): number | null | undefined {
  const { format, columns } = row.sheet
  const stock = readFigure(row, "stock")
  if (typeof stock === "number") return stock
  const statuses = `${row.text("status")} ${row.text("published")}`
  if (/out.?of.?stock|sold out/i.test(statuses)) return 0
  // In a plain sheet with no other stock column, "In stock" holds the count.
  if (format === "sheet" && !columns.stock && !columns.onHand) return readFigure(row, "inStock")
  const flag = row.text("inStock")
  if (!flag) return stock
  if (/^0(?:[.,]0+)?$/.test(flag) || SOLD_OUT.test(flag)) return 0
  return columns.stock ? null : undefined
}

/** WooCommerce's word for a variation that sells from its product's stock. */
export function sharesStock(row: Row): boolean {
  return row.sheet.format === "woocommerce" && row.text("stock") === "parent"
}

function readStock(row: Row): Pick<ImportedVariant, "stock" | "isShelfCount" | "exportedStock"> {
  // Shopify keeps a quantity for what it does not track, and sells without regard to it.
  if (row.text("tracker") === "") return { stock: null }
  if (sharesStock(row)) return {}
  const onHand = readFigure(row, "onHand")
  return onHand === undefined
    ? { stock: readForSale(row), exportedStock: readFigure(row.unreported(), "exportedStock") }
    : { stock: onHand, isShelfCount: true }
}

function readDateMark(row: Row): DateMark | null {
  const [field, other] = DATE_FIELDS.filter((each) => row.text(each))
  if (!field) return null
  if (other) row.refuse(other, "A batch has one date: a best before or a use by. Empty the other.")
  const day = row.read(field, (text) => {
    const monthEnd = findMonthEnd(text)
    if (monthEnd && field === "useBy")
      throw new Unreadable(`${quoted(text)} has no day, which a use-by date needs.`)
    // As it was written, whatever time or zone follows it.
    const read = monthEnd ?? readDate(text).day
    if (read.startsWith("20")) return read
    throw new Unreadable(`${quoted(text)} is not between the years 2000 and 2099.`)
  })
  return day ? { kind: field === "bestBefore" ? field : "useBy", day } : null
}

function readMark(row: Row): BatchMark | undefined {
  const code = row.read("batch", (text) => within(MAX_BATCH_CODE, readCode(text))) ?? ""
  const date = readDateMark(row)
  return code || date ? { code, date } : undefined
}

export function namesBatch(row: Row): boolean {
  return (["batch", ...DATE_FIELDS] as const).some((field) => row.text(field))
}

function readDetails(row: Row): Partial<PackDetails> {
  const cost = (text: string): number => {
    const foreign = currencyFault(row)
    if (foreign) throw new Unreadable(foreign.message)
    const pence = roundHalfUp(readPence(text, row.sheet.mark))
    if (pence <= MAX_COST_PENCE) return pence
    throw new Unreadable(`A cost can be ${formatPence(MAX_COST_PENCE)} at most.`)
  }
  return {
    costPence: row.readOrWarn("costPence", cost, null),
    supplier: row.readOrWarn("supplier", oneLine(MAX_SUPPLIER_LENGTH), ""),
    // Shopify's count always has a column of bins, whether or not they are kept there.
    shelf: row.readOrWarn("shelf", oneLine(MAX_SHELF_LENGTH), row.sheet.isCount ? undefined : ""),
  }
}

/** A row's stock, its batch, and what only staff see of its pack. */
export function readStockCells(row: Row): Omit<ImportedVariant, "columns"> {
  const [stock, mark, details] = [readStock(row), readMark(row), readDetails(row)]
  const { costPence, supplier } = details
  if (mark && stock.stock === null)
    row.refuse(
      stock.isShelfCount ? "onHand" : "stock",
      "Stock with a batch or date must be counted.",
    )
  const quantity = stock.stock ?? undefined
  const batches = mark && [given({ ...mark, row: row.number, quantity, costPence, supplier })]
  return given({ row: row.number, ...stock, ...details, batches })
}
