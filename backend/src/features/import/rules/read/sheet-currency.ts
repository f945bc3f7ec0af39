import { foreignCurrencyIn, foreignCurrencyInProse, namesPounds, notInPounds } from "./currency"
import type { Header } from "./header"
import { type Column, isEastern } from "./heading-names"
import type { Row } from "./row"
import { quoted, Unreadable } from "./unreadable"

const OF_PRICES =
  /price|currenc|amount|figures|[价價価币幣]|[单單単]位|[金通][额額貨]|가격|단위|통화/i
const WHOLE = /^(?:\d+|\d{1,3}(?:,\d{3})+)(?:\.0+)?$/

/** No grocer's prices are all whole and mostly £100 or more, but a list in yen or won looks so. */
function areLikeYen(cells: string[]): boolean {
  const prices = cells.map((cell) => cell.normalize("NFKC")).filter((cell) => /\d/.test(cell))
  const dear = prices.filter((price) => Number(price.replaceAll(",", "")) >= 100)
  return prices.every((price) => WHOLE.test(price)) && dear.length > prices.length / 2
}

/** Shelves in pounds have cheap things, and prices such as 2.49. Those in yuan or dollars have neither. */
function areLikeYuan(cells: string[]): boolean {
  const prices = cells.map((cell) => Number(cell.normalize("NFKC"))).filter((price) => price > 0)
  const dear = prices.filter((price) => price >= 8)
  const hasPence = (price: number): boolean => Math.round(price * 100) % 10 !== 0
  return prices.length >= 3 && !prices.some(hasPence) && dear.length > prices.length / 2
}

function sellingColumn({ columns }: Header): Column | undefined {
  return columns.price ?? columns.salePrice ?? columns.kiloPrice
}

function refuseForeignProse(header: Header, text: string, row: number): void {
  const [column, currency] = [sellingColumn(header), foreignCurrencyInProse(text)]
  if (!column || !currency || namesPounds(column.heading)) return
  throw new Unreadable(
    `${quoted(text)} suggests that the prices are in ${currency}. Give them in pounds. If they already are, head the column "Price (£)".`,
    row,
    column.heading,
  )
}

/** Looks for another currency in the title rows, in a second row of headings, a Currency column and the prices' size. */
export function refuseForeignSheet(header: Header, opening: string[][], headerRow: number): void {
  const column = sellingColumn(header)
  if (!column) return
  const rows = opening.slice(headerRow).filter((cells) => cells.some(Boolean))
  const cellsOf = ({ index }: Column): string[] =>
    rows.flatMap((cells) => cells[index]?.trim() || [])
  if (cellsOf(column).some(namesPounds)) return

  for (const [index, cells] of opening.slice(0, headerRow - 1).entries())
    refuseForeignProse(header, cells.filter(Boolean).join(" "), index + 1)
  const unit = rows[0]?.[column.index] ?? ""
  const below = !/\d/.test(unit) && foreignCurrencyIn(unit)
  if (below) throw new Unreadable(notInPounds(below), headerRow, column.heading)
  // It is often given on the first row alone.
  const [first, ...others] = header.columns.currency ? cellsOf(header.columns.currency) : []
  if (first && [first, ...others].every(foreignCurrencyIn))
    throw new Unreadable(notInPounds(quoted(first)), headerRow, header.columns.currency?.heading)
  const isUnmarked = isEastern(column.heading) && !namesPounds(column.heading) && !first
  if (!isUnmarked) return
  const prices = cellsOf(column)
  const likeness =
    (areLikeYen(prices) && "are whole numbers, mostly of 100 or more, as in yen or won") ||
    (areLikeYuan(prices) &&
      "have no odd pence, and are mostly 8 or more, as in yuan or Hong Kong dollars")
  if (likeness) {
    throw new Unreadable(
      `The prices ${likeness}. Give them in pounds. If they already are, head the column "Price (£)".`,
      headerRow,
      column.heading,
    )
  }
}

/** A line such as "All prices are in HK$" can stand anywhere among the products. */
export function refuseForeignNote(header: Header, cells: string[], row: number): void {
  const [only, other] = cells.filter((cell) => cell.trim())
  if (only && !other && OF_PRICES.test(only)) refuseForeignProse(header, only, row)
}

/** Why the row's money cannot be taken as pounds, going by its Currency cell or a unit such as "元/袋". */
export function currencyFault(row: Row): { field: "currency" | "unit"; message: string } | null {
  const [stated, unit = ""] = [row.text("currency"), row.text("unit")]
  const advice = "is not pounds. Give the amount in pounds."
  if (stated && !namesPounds(stated))
    return { field: "currency", message: `${quoted(stated)} ${advice}` }
  // Alone, 块 is a piece and 元 a currency.
  const isMoney = foreignCurrencyIn(unit) && !/[块塊]\)?$/.test(unit)
  return isMoney ? { field: "unit", message: `${quoted(unit)} ${advice}` } : null
}
