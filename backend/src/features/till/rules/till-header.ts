import { type Column, type HeaderFinder, HEADINGS, keyOf, Unreadable } from "#features/import"

/** Each column's spellings, the most telling first. Case, spaces and punctuation do not count. */
const TILL_HEADINGS = {
  barcode: `${HEADINGS.barcode}, product barcode, item barcode, barcode no, barcode number`,
  sku: `${HEADINGS.sku.replace(/, reference, ref/, "")}, lineitem sku, product variant sku, plu code, plu no, plu number`,
  title:
    "product name, item name, lineitem name, product title, product, item, description, item description, product description, name, title, 品名, 商品名称, 商品名稱, 商品名",
  quantity:
    "quantity sold, qty sold, sold qty, sold quantity, units sold, items sold, number sold, net items sold, net quantity, net qty, sales qty, sales quantity, lineitem quantity, quantity, qty, units, sold, count, 销量, 銷量, 数量, 數量",
  refunded:
    "quantity refunded, qty refunded, items refunded, units refunded, quantity returned, qty returned, items returned, units returned",
  total:
    "line total, line amount, line value, total sales, sales total, sales value, takings, total price, total amount, total, amount, value, gross sales, gross, sales, revenue, 金额, 金額",
  price: "unit price, lineitem price, price each, item price, selling price, price, 单价, 單價",
  receipt:
    "receipt, receipt number, receipt no, receipt id, transaction id, transaction number, transaction no, transaction, trans id, trans no, txn, txn id, sale id, sale number, sale no, ticket, ticket number, ticket no, order id, order number, order no, order name, invoice number, invoice no, 单号, 單號",
  till: "till, till name, till number, till no, till id, register, register name, terminal, terminal id, device name, pos",
  date: "date time, date and time, timestamp, sold at, sale date, date sold, date of sale, transaction date, receipt date, created at, date, day, 日期",
  time: "time, sale time, time of sale, transaction time, 时间, 時間",
  kind: "event type, transaction type, receipt type, sale type, line type, type",
  status: "status, transaction status, sale status",
}

export type TillField = keyof typeof TILL_HEADINGS
export type TillColumns = Partial<Record<TillField, Column>>

// Any other note, such as "ex VAT" or "EUR", makes it a column that is not read.
const POUNDS_WITH_VAT = /(?:gbp)?(?:(?:inc|incl|including|with)(?:vat|tax))?(?:gbp)?$/

const SPELLINGS = new Map(
  Object.entries(TILL_HEADINGS).flatMap(([field, spellings]) =>
    spellings
      .split(",")
      .map((text, rank) => [keyOf(text), { field: field as TillField, rank }] as const),
  ),
)

function knownColumns(headings: string[]): { field: TillField; column: Column }[] {
  const known = headings.flatMap((heading, index) => {
    const text = heading.slice(0, 200).normalize("NFKC").toLowerCase()
    const spelling = !/[$€¥]/.test(text) && SPELLINGS.get(keyOf(text).replace(POUNDS_WITH_VAT, ""))
    return spelling ? { ...spelling, column: { index, heading: heading.trim(), note: "" } } : []
  })
  return known.sort((a, b) => a.rank - b.rank)
}

export const findTillHeader: HeaderFinder = (records) => {
  const scores = records.map((cells) => {
    const fields = new Set(knownColumns(cells).map(({ field }) => field))
    return (fields.has("barcode") || fields.has("sku")) && fields.has("quantity") ? fields.size : 0
  })
  const score = Math.max(0, ...scores)
  return score > 0 ? { index: scores.indexOf(score), score } : null
}

export function readTillHeader(headings: string[], row: number): TillColumns {
  const columns: TillColumns = {}
  for (const { field, column } of knownColumns(headings)) {
    if (columns[field]?.heading.toLowerCase() === column.heading.toLowerCase())
      throw new Unreadable(`Two columns are headed "${column.heading}". Remove or rename one.`, row)
    columns[field] ??= column
  }
  // Alone, a "Time" holds the day too.
  const { date, time, ...others } = columns
  return date ? columns : { ...others, date: time }
}
