import { type HeaderFinder, keyOf, unguard } from "#features/import"
import { readReference } from "./reference"
import { looksLikeTracking } from "./tracking-cell"

// Case, spaces and punctuation do not count. The first that fits is taken.
const NO = "(?:number|no|num|nr|id|code)"
const REF = `(?:reference|ref)${NO}?`
const HEADINGS = {
  ourReference: `(?:order|channel|channelorder|customer|customerorder|cust|client|your|senders?|shippers?|merchant)${REF}\\d?|(?:channel|customer|your|shop|store)order${NO}?`,
  reference: `(?:shipping|shipment)?${REF}\\d?|[参參]考[号號]`,
  // Click & Drop, for one, has an order number of its own.
  orderNumber: `order${NO}?|[订訂][单單][号號]`,
  tracking: `(?:parcel|shipment|carrier|courier)?tracking(?:${NO}|${REF}|barcode)?s?|parcel(?:number|no)s?|(?:air)?waybill${NO}?|awb${NO}?|[运運][单單][号號]|快[递遞][单單][号號]`,
  shipmentNumber: `consignment${NO}?|shipment${NO}|parcel(?:id|code)|(?:1d|parcel)?barcode${NO}?`,
  postcode:
    "(?:delivery|recipient|receiver|consignee|destination|shipping|shipto|to)?(?:address)?(?:postcode|postalcode|zip|zipcode)",
  carrier: "(?:shipping)?(?:carrier|courier)(?:name)?",
  service: "(?:shipping|delivery|postage)?service(?:name)?",
  status: "(?:order|shipment|parcel|label|tracking)?status",
  // These can have the form of a reference.
  other:
    ".*(?:account|batch|manifest|invoice|phone|mobile|sku|product|quantity|qty|date|weight|customer).*",
}
export type Meaning = keyof typeof HEADINGS

const PATTERNS = Object.entries(HEADINGS).map(
  ([meaning, pattern]) => [meaning as Meaning, new RegExp(`^(?:${pattern})$`)] as const,
)

export function meaningOf(heading: string): Meaning | undefined {
  const key = keyOf(
    heading
      .slice(0, 100)
      .normalize("NFKC")
      .toLowerCase()
      .replace(/\(.*\)/, ""),
  )
  return PATTERNS.find(([, pattern]) => pattern.test(key))?.[0]
}

/** Nothing that is read from a longer cell could be right. */
const LONGEST_CELL = 2000

export function tidy(cell: string): string {
  const text = cell
    .slice(0, LONGEST_CELL)
    .normalize("NFKC")
    .toWellFormed()
    .replace(/\p{Cf}/gu, "")
  return unguard(text.replace(/[\s\p{Cc}]+/gu, " ").trim()).replace(/^'/, "")
}

function isData(cells: string[]): boolean {
  const filled = cells.filter(Boolean)
  const isTelling = (cell: string): boolean =>
    Boolean(readReference(cell)?.isWhole) || looksLikeTracking(cell)
  return filled.length > 1 && filled.some(isTelling)
}

const KEY_MEANINGS = ["ourReference", "reference", "orderNumber", "tracking", "shipmentNumber"]

function scoreOf(cells: string[]): number {
  const meanings = cells.flatMap((cell) => meaningOf(cell) ?? [])
  const known = meanings.filter((meaning) => KEY_MEANINGS.includes(meaning)).length
  return known > 0 && cells.filter(Boolean).length > 1 && !isData(cells) ? 1 + known : 0
}

/** Without headings that we know, it is the row above the first parcel, and -1 if there is none. */
export const findDespatchHeader: HeaderFinder = (records) => {
  const rows = records.map((cells) => cells.map(tidy))
  const scores = rows.map(scoreOf)
  const score = Math.max(0, ...scores)
  if (score > 0) return { index: scores.indexOf(score), score }
  const first = rows.findIndex(isData)
  if (first < 0) return null
  return { index: rows.slice(0, first).findLastIndex((cells) => cells.some(Boolean)), score: 1 }
}
