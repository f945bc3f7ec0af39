import type { CatalogueFormat } from "#contracts/import/report"
import { type Field, HEADINGS } from "./headings"
import { Unreadable } from "./unreadable"

export interface Column {
  index: number
  heading: string
  /** What follows the name, in lower case: the "kg" of "Weight (kg)". */
  note: string
}

export interface Header {
  format: CatalogueFormat
  headings: string[]
  columns: Partial<Record<Field, Column>>
  /** "Image 2", "Image 3" and so on. */
  morePictures: Column[]
  options: { name?: Column; value: Column }[]
  ignored: string[]
}

const NOTE =
  /[([].*|(?<=[ _/])(?:in )?(?:gbp|usd|eur|hkd|cny|rmb|jpy|krw|aud|cad|sgd|g|grams|kg|lbs?|oz|cm|mm|ml|(?:inc[a-z]*|ex[a-z]*|with|without|before)\.?[ _](?:vat|tax))$|[£$€¥]$/
const NOT_POUNDS = /\b(?:usd|eur|hkd|cny|rmb|jpy|krw|aud|cad|sgd)\b|[$€¥]/
const WITHOUT_VAT = /\b(?:ex[a-z]*|before|without)\W+(?:vat|tax)|\bnet\b/
const OTHER_PRICE = /\b(?:per|\/) ?(?:\d+ ?)?(?:k?g|kilo|m?l|litre)\b|\b(?:cost|trade|wholesale)\b/
const OTHER_COST =
  /\b(?:inc[a-z]*|with)\W+(?:vat|tax)|\b(?:gross|case|box|outer|total)\b|(?:\bper|\/) ?\d* ?(?:k?g|kilo|m?l|litre)\b/
const KEYS: Field[] = ["title", "sku", "handle", "barcode", "description"]

export function keyOf(text: string): string {
  return text.replace(/[^\p{L}\d]/gu, "")
}

const SPELLINGS = new Map(
  Object.entries(HEADINGS).flatMap(([field, spellings]) =>
    spellings
      .split(",")
      .map((text, rank) => [keyOf(text), { field: field as Field, rank }] as const),
  ),
)

/** "Item Barcode No." and "Barcode / EAN" are known by their parts. */
function knownKey(name: string): string {
  const key = keyOf(name)
  const bare = key.replace(/^(?:product|item|variant)|(?:number|no|text|list)$/g, "")
  const parts = name.split(/\/| or /).map(keyOf)
  const fields = new Set(parts.map((part) => SPELLINGS.get(part)?.field))
  const candidates = [key, ...(fields.size === 1 ? parts : []), bare]
  return candidates.find((each) => SPELLINGS.has(each)) ?? key
}

function describe(heading: string, index: number): Column & { key: string } {
  const text = heading
    .slice(0, 200)
    .normalize("NFKC")
    .toLowerCase()
    .trim()
    .replace(/^meta:/, "")
  if (SPELLINGS.has(keyOf(text)) && !NOT_POUNDS.test(text)) {
    return { index, heading: heading.trim(), key: keyOf(text), note: "" }
  }
  const note = NOTE.exec(text)?.[0] ?? ""
  // Shopify's own category fields hold its internal codes, under names such as "Size". What it
  // marks as not editable, it does not read back itself.
  const isShopifys = /metafields.shopify|not editable/.test(note)
  const name = isShopifys ? "" : text.slice(0, text.length - note.length)
  const known = knownKey(name)
  const isOther = name.includes("price") && OTHER_PRICE.test(text)
  const key = isOther && SPELLINGS.get(known)?.field !== "costPence" ? "" : known
  return { index, heading: heading.trim(), key, note: note.replaceAll("_", " ") }
}

/** Gives the likeliest row of headings, below any title rows. */
export type HeaderFinder = (records: string[][]) => { index: number; score: number } | null

export function findHeader(records: string[][]): ReturnType<HeaderFinder> {
  const scores = records.map((cells) => {
    const fields = new Set(
      cells.flatMap((cell, at) => SPELLINGS.get(describe(cell, at).key)?.field ?? []),
    )
    return KEYS.some((field) => fields.has(field)) && fields.size > 1 ? fields.size : 0
  })
  const score = Math.max(0, ...scores)
  return score > 0 ? { index: scores.indexOf(score), score } : null
}

function formatOf(keys: Set<string>): CatalogueFormat {
  const has = (...wanted: string[]): boolean => wanted.some((key) => keys.has(key))
  const shopify = ["variantprice", "variantsku", "option1value", "bodyhtml", "imagesrc"]
  if (has("urlhandle") || (has("handle") && has(...shopify))) return "shopify"
  const woo = ["regularprice", "visibilityincatalog", "attribute1name", "taxstatus"]
  return has(...woo) && has("type", "parent") && has("id", "parent", "published", "taxstatus")
    ? "woocommerce"
    : "sheet"
}

function priceFault({ note }: Column): string | null {
  const currency = NOT_POUNDS.exec(note)?.[0].toUpperCase()
  if (currency) return `These prices are in ${currency}. Give them in pounds, under "Price".`
  return WITHOUT_VAT.test(note)
    ? 'These prices leave out VAT. Give them with VAT, under "Price".'
    : null
}

/** Whether it is what one pack costs, in pounds before VAT. */
function isPlainCost({ note }: Column): boolean {
  return !NOT_POUNDS.test(note) && !OTHER_COST.test(note)
}

export function readHeader(headings: string[], row: number): Header {
  const all = headings.map(describe)
  const columns: Header["columns"] = {}
  const known = all.flatMap((column) => {
    const spelling = SPELLINGS.get(column.key)
    return spelling ? [{ ...spelling, column }] : []
  })
  const unusable = known.filter(({ field, column }) => /price/i.test(field) && priceFault(column))
  for (const entry of known.toSorted((a, b) => a.rank - b.rank)) {
    const { field, column } = entry
    if (unusable.includes(entry) || (field === "costPence" && !isPlainCost(column))) continue
    if (
      field !== "pictures" &&
      columns[field]?.heading.toLowerCase() === column.heading.toLowerCase()
    ) {
      throw new Unreadable(
        "Two columns have this heading. Remove or rename one.",
        row,
        column.heading,
      )
    }
    columns[field] ??= column
  }
  // Otherwise it is only the unit price of a pack.
  if (!columns.soldBy) delete columns.kiloPrice
  const price = columns.price ? undefined : unusable[0]?.column
  if (price) throw new Unreadable(priceFault(price) ?? "", row, price.heading)

  // "Option 1" comes before "Option 2" wherever its column stands.
  const numberOf = ({ key }: { key: string }): number => Number(/\d+/.exec(key)?.[0] ?? 0)
  const numbered = all.toSorted((a, b) => numberOf(a) - numberOf(b))
  const morePictures = numbered.filter(
    (column) =>
      column !== columns.pictures &&
      /^(product)?(image|picture|photo)(url|link)?\d*(url)?$|^additionalimages?$/.test(column.key),
  )
  const options = numbered.flatMap((value) => {
    const [, prefix] = /^((?:option|attribute)\d+)values?$/.exec(value.key) ?? []
    return prefix ? [{ value, name: all.find(({ key }) => key === `${prefix}name`) }] : []
  })
  const used = new Set([
    ...Object.values(columns),
    ...morePictures,
    ...options.flatMap(({ name, value }) => [name, value]),
  ])
  return {
    format: formatOf(new Set(all.map(({ key }) => key))),
    headings: all.map(({ heading }) => heading),
    columns,
    morePictures,
    options,
    ignored: all
      .filter((column) => column.heading && !used.has(column))
      .map(({ heading }) => heading),
  }
}
