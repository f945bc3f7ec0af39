import { drainedWeightDoubt, readDrainedGrams } from "#contracts/catalogue/drained-weight"
import { findPackSize, readPackSize } from "#contracts/catalogue/pack-size"
import { withoutRoughly } from "#contracts/catalogue/sold-by-weight"
import { formatPence } from "#contracts/common/money"
import { roundHalfUp } from "#contracts/common/pence"
import type { VariantFields } from "#medusa/tables/held-products"
import { NO, oneLine, oneOf, readCode, unescapeItem, YES } from "./cell-values"
import { momentOf, readDate } from "./date-cells"
import { soldByOf } from "./fact-cells"
import type { Field } from "./headings"
import type { ImportedVariant } from "./imported-product"
import { netQuantityOf } from "./label-cells"
import { CENTIMETRES, GRAMS, readCount, readMeasure, readPence } from "./numbers"
import { given, type Row } from "./row"
import { withoutPerKg } from "./sold-by-cells"
import { readStockCells } from "./stock-cells"
import { quoted, Unreadable } from "./unreadable"

const MAX_SIZE_LENGTH = 100

const readBackorders = oneOf([
  [true, `${YES}, continue, notify`],
  [false, `${NO}, deny`],
])

function readPrice(row: Row, field: Field, isPerKg: boolean): number | null | undefined {
  const parse = (text: string): number => {
    const exact = readPence(isPerKg ? withoutPerKg(text) : text, row.sheet.mark)
    const pence = roundHalfUp(exact)
    if (pence !== exact) row.warn(field, `${quoted(text)} was rounded to ${formatPence(pence)}.`)
    return pence
  }
  return row.read(field, parse, null)
}

function readPrices(row: Row, isPerKg: boolean): Pick<VariantFields, "pricePence" | "sale"> {
  const priceField = isPerKg && row.text("kiloPrice") ? "kiloPrice" : "price"
  const price = readPrice(row, priceField, isPerKg) ?? undefined
  if (price === undefined && row.text("kiloPrice") && !row.refused)
    row.warn(
      "kiloPrice",
      "This was left out, because the row does not say that it is sold by weight.",
    )
  const [offer, was] = [readPrice(row, "salePrice", isPerKg), readPrice(row, "wasPrice", isPerKg)]
  if (price === 0)
    row.refuse(priceField, "The price is 0, so it would be given away. Enter a price.")
  const instant = (field: Field, timeIfNone: string): string | null =>
    row.read(field, (text) => {
      row.sheet.dates.see(text, row.number)
      return momentOf(readDate(text), timeIfNone).toISOString()
    }) ?? null
  const onSale = (pence: number): VariantFields["sale"] => ({
    pence,
    startsAt: instant("saleStarts", "00:00:00"),
    endsAt: instant("saleEnds", "23:59:59"),
  })
  const regular = price ?? (was || undefined)
  if (offer && regular && offer >= regular) {
    if (offer > regular)
      row.warn("salePrice", "The sale price is above the price, so it was left out.")
  } else if (offer) return { pricePence: regular, sale: onSale(offer) }
  if (price && was && was > price) return { pricePence: was, sale: onSale(price) }
  const isSilent = offer === undefined && (was === undefined || price === undefined)
  return { pricePence: price, sale: isSilent ? undefined : null }
}

function readBarcode(row: Row, text: string): string {
  const barcode = readCode(text).replace(/^(\d+)\.0+$/, "$1")
  if (/^\d{10,11}$/.test(barcode)) {
    row.warn(
      "barcode",
      `${quoted(barcode)} is short for a barcode. A spreadsheet may have dropped its leading zeros.`,
    )
  }
  return barcode
}

function readWeight(row: Row): number | null | undefined {
  const { heading = "", note = "" } = row.sheet.columns.weight ?? {}
  const unit = /gram/i.test(heading) ? "g" : note || (row.text("weightUnit") ?? "")
  const grams = (text: string): number | null =>
    Math.round(readMeasure(text, row.sheet.mark, GRAMS, unit)) || null
  return row.readOrWarn("weight", grams, null)
}

function readDrainedWeight(row: Row, title = ""): number | null | undefined {
  const parse = (text: string): number | null => {
    const unit = row.sheet.columns.drainedGrams?.note || "g"
    const grams =
      readPackSize(text)?.unit === "g"
        ? readDrainedGrams(text)
        : readMeasure(text, row.sheet.mark, GRAMS, unit)
    if (grams === 0) return null
    if (!readDrainedGrams(String(grams)))
      throw new Unreadable(`${quoted(text)} is out of range. Give a weight such as "240 g".`)
    const doubt = drainedWeightDoubt({ title, drainedGrams: grams })
    if (doubt) row.warn("drainedGrams", doubt)
    return grams
  }
  return row.read("drainedGrams", parse, null)
}

function readLength(row: Row, field: Field): number | null | undefined {
  const unit = row.sheet.columns[field]?.note ?? ""
  return row.readOrWarn(
    field,
    (text) => readMeasure(text, row.sheet.mark, CENTIMETRES, unit) || null,
    null,
  )
}

function statedSize(row: Row): string | undefined {
  const typed = row.read("size", oneLine(MAX_SIZE_LENGTH))
  const size = typed && soldByOf(row) ? withoutRoughly(typed) : typed
  const unit = row.text("unit") || row.sheet.columns.size?.note.replace(/[()[\]]/g, "")
  if (size) return unit && /^[\d.,]+$/.test(size) ? `${size} ${unit}` : size
  const candidates = [
    `${row.text("measure")} ${row.text("measureUnit")?.replace(/^item$/i, "pieces")}`,
    unit,
  ]
  return candidates.find((text) => text && readPackSize(text))
}

function sizeWithin(row: Row, field: Field, text: string): string | undefined {
  const found = findPackSize(text)
  if (found !== "unclear") return found?.title
  row.warn(
    field,
    `The pack size in ${quoted(text)} is unclear, so it has no unit price. Give a size such as "5 x 120 g".`,
  )
  return undefined
}

/** `hasOptions` is false for a WooCommerce simple product, whose attributes only describe it. */
function readTitle(row: Row, name: string | undefined, hasOptions: boolean): string | undefined {
  const options = (hasOptions ? row.sheet.options : [])
    .map((option) => ({
      name: row.at(option.name) ?? "",
      value: unescapeItem(row.at(option.value) ?? ""),
    }))
    .filter(({ value }) => value && !/^default(?: title)?$/i.test(value))
  const parts = options.map(({ value }) => value.replace(/\s+/g, " "))
  const stated = statedSize(row)
  if (stated && !readPackSize(parts.join(" / "))) parts.push(stated)
  const isSized =
    stated ||
    options.some(
      (option) => /\d/.test(option.value) || /size|weight|pack|quantity/i.test(option.name),
    )
  if (isSized) {
    const title = parts.join(" / ")
    if (!readPackSize(title) && findPackSize(title)) {
      row.warn(
        "size",
        `The pack size ${quoted(title)} is unclear, so it has no unit price. Give a size such as "5 x 120 g".`,
      )
    }
    return title
  }
  const net = netQuantityOf(row) ?? ""
  const size = name && (readPackSize(net) ? net : sizeWithin(row, "title", name))
  return [...parts, size].filter(Boolean).join(" / ") || undefined
}

export function readVariantCells(
  row: Row,
  name: string | undefined,
  hasOptions: boolean,
): ImportedVariant {
  const soldBy = soldByOf(row)
  const title = readTitle(row, name && soldBy ? withoutRoughly(name) : name, hasOptions)
  if (title && title.length > MAX_SIZE_LENGTH) {
    row.refuse("size", `A size, with its options, can be ${MAX_SIZE_LENGTH} characters at most.`)
  }
  const level = (text: string): number => {
    const count = readCount(text, row.sheet.mark)
    if (count < 0) throw new Unreadable("A reorder level cannot be negative.")
    return count
  }
  return given<ImportedVariant>({
    columns: row.sheet.names,
    title,
    sku: row.read("sku", readCode, null),
    barcode: row.read("barcode", (text) => readBarcode(row, text), null),
    soldBy,
    ...readPrices(row, soldBy === "weight"),
    ...readStockCells(row),
    allowBackorder: row.read("backorders", readBackorders),
    reorderLevel: row.read("reorderLevel", level, null),
    drainedGrams: readDrainedWeight(row, title),
    weightGrams: readWeight(row),
    lengthCm: readLength(row, "length"),
    widthCm: readLength(row, "width"),
    heightCm: readLength(row, "height"),
  })
}
