import { readPackSize } from "#contracts/catalogue/pack-size"
import { formatPence } from "#contracts/common/money"
import { packsIn } from "#contracts/goods-in/scan"
import type { ScanResult } from "#contracts/goods-in/scan-result"
import type { PackStock } from "#contracts/stock/stock-row"
import { readPounds } from "../../lib/pounds"
import { readWholeNumber } from "../../lib/whole-number"
import { markDoubts, quantityDoubts, type TypedMark } from "./typed-values"

const UNUSUAL_COST_FACTOR = 3

export interface ReceiptValues extends TypedMark {
  quantity: string
  costPence: string
  supplier: string
}

/** How many packs a scan stands for. Null for one pack's own barcode, which says nothing of how many came. */
export function scannedQuantity({ scan, units }: ScanResult, size: string): number | null {
  if (scan.count || units > 1) return packsIn(scan, units)
  const one = readPackSize(size)
  const byWeight = scan.netGrams && one?.unit === "g" ? scan.netGrams / one.amount : NaN
  return Number.isInteger(byWeight) ? byWeight : null
}

/** What a scan adds to the form. Null if it is of another batch, which must be saved apart. */
export function withScan(
  values: ReceiptValues,
  result: ScanResult,
  size: string,
): ReceiptValues | null {
  const { batch, date, code } = result.scan
  const isOtherBatch =
    (batch && values.code && batch.toUpperCase() !== values.code.trim().toUpperCase()) ||
    (date && values.day && date.day !== values.day)
  if (isOtherBatch && values.quantity) return null
  const more = scannedQuantity(result, size)
  // A label's second barcode speaks of the case that has just been scanned, and not of another.
  const before = code ? readWholeNumber(values.quantity) || 0 : 0
  const isAdded = more !== null && (code !== "" || !values.quantity)
  return {
    ...values,
    ...(isOtherBatch && { code: "", day: "" }),
    ...(batch && { code: batch }),
    ...date,
    ...(isAdded && { quantity: String(before + more) }),
  }
}

export function receiptDoubts(values: ReceiptValues, pack: PackStock, today: string): string[] {
  const [cost, usual] = [readPounds(values.costPence), pack.costPence]
  // The shop refuses a use-by that has passed, so there is nothing to ask.
  if (values.kind === "useBy" && values.day && values.day < today) return []
  return [
    ...quantityDoubts(readWholeNumber(values.quantity)),
    ...markDoubts(values, today),
    ...(usual && cost >= usual * UNUSUAL_COST_FACTOR
      ? [`One cost ${formatPence(usual)} last time. Is ${formatPence(cost)} the cost of a case?`]
      : []),
  ]
}
