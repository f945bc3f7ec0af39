import { isGtin } from "#contracts/goods-in/barcode"
import type { Scan } from "#contracts/goods-in/scan"
import { type BatchMark, type DateKind, describeDate } from "#contracts/stock/date-mark"
import { MAX_STOCK } from "#contracts/stock/stock-row"
import { formatCount } from "../../lib/format"
import { readWholeNumber } from "../../lib/whole-number"

const UNUSUAL_QUANTITY = 1000
const UNUSUAL_YEARS = 10

export interface TypedMark {
  code: string
  kind: DateKind
  day: string
}

export function typedMarkOf({ code, date }: BatchMark, usual: DateKind | null): TypedMark {
  return { code, kind: date?.kind ?? usual ?? "bestBefore", day: date?.day ?? "" }
}

export function scannedMark({ batch, date }: Scan): BatchMark {
  return { code: batch, date }
}

export function isMarked({ code, date }: BatchMark): boolean {
  return Boolean(code || date)
}

export function isSameMark(a: TypedMark, b: TypedMark): boolean {
  const key = ({ code, kind, day }: TypedMark): string =>
    `${day && kind} ${day} ${code.trim().toUpperCase()}`
  return key(a) === key(b)
}

export function quantityFault(typed: string, least: 0 | 1): string | null {
  const quantity = readWholeNumber(typed)
  if (!typed.trim()) return least ? "Type how many came in" : "Type how many there are, or 0"
  if (quantity > MAX_STOCK || /\d{8}/.test(typed))
    return "That looks like a barcode, not a quantity"
  return quantity >= least ? null : `Type a whole number, ${least} or more`
}

export function quantityDoubts(quantity: number, expected = 0): string[] {
  const isUnusual = quantity >= UNUSUAL_QUANTITY && quantity > 2 * expected
  return isUnusual ? [`${formatCount(quantity)} is a large quantity.`] : []
}

export function markDoubts({ code, kind, day }: TypedMark, today: string): string[] {
  const isFar = parseInt(day) > parseInt(today) + UNUSUAL_YEARS
  return [
    day &&
      day < today &&
      `${describeDate({ kind, day })} has passed, so these will not go on sale.`,
    isFar && `${describeDate({ kind, day })} is more than ${UNUSUAL_YEARS} years away.`,
    code.length > 8 && isGtin(code) && `The batch, ${code}, looks like a barcode.`,
  ].filter((doubt): doubt is string => Boolean(doubt))
}
