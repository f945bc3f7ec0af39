import type { ImportFault } from "#contracts/import/report"
import { DateOrder } from "./date-cells"
import { type Column, findHeader, type Header, readHeader } from "./header"
import type { Field } from "./headings"
import type { ColumnNames } from "./imported-product"
import { decimalMarkOf } from "./numbers"
import { given, type Sheet } from "./row"
import { Unreadable } from "./unreadable"

export const MAX_TITLE_ROWS = 50

function columnNames({ columns, options }: Header): ColumnNames {
  const named = (...fields: Field[]): string | undefined =>
    fields.map((field) => columns[field]?.heading).find(Boolean)
  return given({
    ...Object.fromEntries(Object.entries(columns).map(([field, { heading }]) => [field, heading])),
    title: named("title", "size") ?? options[0]?.value.heading,
    status: named("status", "published"),
    vat: named("vat", "taxable", "zeroRated"),
    categories: named("categories", "type"),
    label: named("contains", "mayContain", "free", "nutrition"),
    temperature: named("temperature", "isFrozen", "isChilled"),
    pricePence: named("price", "kiloPrice"),
    sale: named("salePrice", "wasPrice"),
    stock: named("stock", "onHand", "inStock"),
    isShelfCount: named("onHand"),
    batches: named("bestBefore", "useBy", "expiry", "batch"),
    allowBackorder: named("backorders"),
    weightGrams: named("weight"),
    lengthCm: named("length"),
    widthCm: named("width"),
    heightCm: named("height"),
  })
}

function settleStockColumns(
  { columns, format, ignored }: Header,
  rows: string[][],
  warn: (column: string, message: string) => void,
): void {
  const { onHandBefore } = columns
  const isFilled = ({ index }: Column): boolean =>
    rows.every((cells) => cells[index]?.trim() !== "")
  if (onHandBefore && columns.onHand && !isFilled(columns.onHand))
    warn(
      columns.onHand.heading,
      `A pack with nothing here keeps its stock. To take the figures under "${onHandBefore.heading}" instead, remove this column.`,
    )
  if (onHandBefore) columns.onHand ??= onHandBefore
  // To Shopify it is a building. In a grocer's own sheet it is a place in the shop.
  if (columns.location && format !== "shopify" && !onHandBefore) {
    if (columns.shelf) ignored.push(columns.location.heading)
    columns.shelf ??= columns.location
    delete columns.location
  }
  const { stock, onHand, expiry } = columns
  if (stock && onHand)
    warn(
      stock.heading,
      `Where a row has a figure under "${onHand.heading}", that is taken as a count of the shelf, and this one is not used.`,
    )
  if (expiry)
    warn(
      expiry.heading,
      'These are taken as use-by dates, past which nothing can be sold. If they are not, head the column "Best before".',
    )
}

/** Works out, from a file's opening rows, how to read the rest. */
export function openSheet(
  opening: string[][],
  warnings: ImportFault[],
): { sheet: Sheet; headerRow: number } {
  const found = findHeader(opening.slice(0, MAX_TITLE_ROWS))
  if (!found) {
    throw new Unreadable(
      'No row of headings was found. A sheet needs "Name" or "SKU", and another such as "Price" or "Stock".',
    )
  }
  const headerRow = found.index + 1
  const header = readHeader(opening[found.index] ?? [], headerRow)
  const { columns, format, ignored } = header
  const warn = (column: string | null, message: string): void =>
    void warnings.push({ row: headerRow, column, message })

  // In a whole catalogue with no other price, "Sale price" is what it sells for, and no offer.
  const isCatalogue =
    (columns.title ?? columns.description) &&
    (columns.stock ??
      columns.onHand ??
      columns.costPence ??
      columns.categories ??
      columns.vat ??
      ignored.find((name) => /cost/i.test(name)))
  if (
    isCatalogue &&
    columns.salePrice &&
    !(columns.price ?? columns.wasPrice ?? columns.saleEnds)
  ) {
    columns.price = columns.salePrice
    delete columns.salePrice
    warn(columns.price.heading, "There is no Price column, so this one gives the ordinary prices.")
  }
  // A till's list calls the name "Description". Beside a code alone, it is a description.
  if (
    !columns.title &&
    columns.description &&
    columns.price &&
    format === "sheet" &&
    !columns.handle
  ) {
    columns.title = columns.description
    delete columns.description
    warn(columns.title.heading, "There is no Name column, so this one gives the names.")
  }
  if (!columns.title && !columns.sku && !columns.handle && !columns.barcode) {
    throw new Unreadable('The sheet needs a "Name" or "SKU" column.', headerRow)
  }
  const rows = opening.slice(headerRow).filter((cells) => cells.some(Boolean))
  settleStockColumns(header, rows, warn)
  for (const heading of format === "sheet" ? ignored : []) {
    const advice =
      /cost/i.test(heading) && !columns.costPence
        ? ' "Cost" is of one pack, in pounds before VAT.'
        : ""
    warn(heading, `This column is not one that the shop reads.${advice}`)
  }
  const names = columnNames(header)
  const priced = columns.price ?? columns.costPence
  const prices = rows.map((cells) => cells[priced?.index ?? -1] ?? "")
  const mark = decimalMarkOf(prices) ?? (format === "sheet" ? null : ".")
  const dates = new DateOrder()
  return { sheet: { ...header, mark, dates, names, errors: [], warnings }, headerRow }
}
