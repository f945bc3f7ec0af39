import type { DateMark } from "../stock/date-mark"
import { asPrinted, describeWrongCheckDigit, isGtin } from "./barcode"
import { type Gs1Fields, readGs1Day, readGs1Fields, SEPARATOR } from "./gs1"

export const MAX_SCAN_LENGTH = 300

/** What a barcode says. */
export interface Scan {
  /** What names the product. Empty for a label's second barcode, which holds only the rest. */
  code: string
  batch: string
  date: DateMark | null
  count: number | null
  /** `code` is that of what is inside, of which there are `count`. */
  namesContents: boolean
  netGrams: number | null
  /** The scanner left out a separator, so the batch or count may end in the wrong place. */
  isGuessed: boolean
}

export interface Misread {
  fault: string
}

const SYMBOLOGY = /^\][A-Za-z]\w/
const GS1_SYMBOLOGY = /^\](C1|d2|e0|Q3|J1)/
const DIGITAL_LINK = /^https?:\/\/[^?]*?\/(01\/\d{14}\b.*)/i

function plain(code: string): Scan {
  return {
    ...{ code, batch: "", date: null, count: null },
    ...{ namesContents: false, netGrams: null, isGuessed: false },
  }
}

/** The pairs of identifier and value in a form that is written for people, or in a web address. */
function writtenPairs(text: string): string[][] | null {
  const pairs = (source: string, pair: RegExp): string[][] =>
    [...source.matchAll(pair)].map((match) => match.slice(1))
  if (/^\(\d{2,4}\)/.test(text))
    return pairs(text.replace(/\s/g, ""), /\((\d{2,4})\)(.*?)(?=\(\d{2,4}\)|$)/g)
  if (/^0[0-2] +\d{14,18}( +\d{2,4} +\S+)*$/.test(text)) return pairs(text, /(\d+) +(\S+)/g)
  const link = DIGITAL_LINK.exec(text)?.[1]
  if (!link) return null
  return pairs(link, /(?:^|[/?&])(\d{2,4})[/=]([^/?&#]+)/g).map((pair) =>
    pair.map((part) =>
      part.replace(/%([2-7][\da-f])/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16))),
    ),
  )
}

function toScan({ values, isGuessed }: Gs1Fields): Scan | Misread {
  const namesContents = values.has("02")
  const gtin = values.get("02") ?? values.get("01") ?? ""
  if (gtin && !isGtin(gtin)) return { fault: describeWrongCheckDigit(gtin) }
  // Of the two, the use-by is the one that the law enforces.
  const printedDay = values.get("17") ?? values.get("15")
  const day = printedDay && readGs1Day(printedDay)
  if (day === null) return { fault: `The date in this code, ${printedDay}, is not a real one.` }
  const weight = values.get("310")
  const scan: Scan = {
    ...{ code: asPrinted(gtin), batch: values.get("10") ?? "", namesContents, isGuessed },
    date: day ? { kind: values.has("17") ? "useBy" : "bestBefore", day } : null,
    count: Number(values.get("37") ?? values.get("30")) || null,
    netGrams: weight ? (Number(weight.slice(1)) * 1000) / 10 ** Number(weight[0]) : null,
  }
  if (scan.code || scan.batch || scan.date || scan.count || scan.netGrams) return scan
  return { fault: "That code names no product: it may be the pallet's. Scan the one on the case." }
}

/** Reads whatever a camera, a scanner or a person gives. `today` is yyyy-mm-dd. */
export function readScan(given: string, today: string): Scan | Misread {
  const typed = given.normalize("NFKC").trim()
  const text = typed.replace(SYMBOLOGY, "")
  const pairs = writtenPairs(text)
  const digits = text.replace(/[ -]/g, "")
  const isGs1 = GS1_SYMBOLOGY.test(typed) || pairs !== null || text.includes(SEPARATOR)
  if (!isGs1 && isGtin(digits)) return plain(digits.length === 14 ? asPrinted(digits) : digits)

  const bars = pairs?.map((pair) => pair.join("") + SEPARATOR).join("") ?? text
  const fields = readGs1Fields(bars, Number(today.slice(0, 4)))
  if (isGs1 || /^(0[12]\d{14}|00\d{18})/.test(text))
    return fields ? toScan(fields) : { fault: "Part of that code is missing or wrong. Try again." }
  // With nothing to say that it is GS1, a second barcode is known by its opening date.
  const isSecond = /^1[1357]\d{6}/.test(text) && !/^\d{8,14}$/.test(text)
  const second = isSecond && fields && toScan(fields)
  if (second && "date" in second && second.date) return second
  return text ? plain(text) : { fault: "That code is empty. Try again." }
}

/** How many packs a scan stands for, where its code alone stands for `units`. */
export function packsIn({ count, namesContents }: Scan, units: number): number {
  if (!count) return units
  return namesContents ? count * units : count
}

/** Whether something typed is a code to look up, and not words to search for. */
export function looksScanned(typed: string): boolean {
  return /^(\][A-Za-z]\w|\(\d{2,4}\)|(\d[ -]?){8})/.test(typed.normalize("NFKC").trim())
}
