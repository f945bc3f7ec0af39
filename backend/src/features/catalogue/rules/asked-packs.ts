import { type PackSize, readPackSize } from "#contracts/catalogue/pack-size"
import type { Pack } from "#contracts/catalogue/product"
import { toTexts } from "#features/search"
import type { Entry } from "./entry"

const TIMES = " ?[x×*] ?"
const AMOUNT = String.raw`\d+(?:[.,]\d+)?[ -]?(?:公斤|千克|毫升|公?升|克|[a-wyz]+)`
/** What may be a size. `readPackSize` says whether it is. */
const MEASURE = new RegExp(
  String.raw`(?<![\d.,]|\d[a-wyz]+)(?:\d+${TIMES})?(${AMOUNT})(?:${TIMES}\d+)?(?![a-z\d])`,
  "gi",
)

interface PackText {
  pack: Pack
  whole: PackSize | null
  /** With the size of each can in a multipack, and any that the name gives. */
  sizes: PackSize[]
  /** Words that tell it from the product's other packs, such as "mild". */
  words: string[]
}

const packTexts = new WeakMap<Pack[], PackText[]>()

function sizesIn(text: string): PackSize[] {
  return [...text.normalize("NFKC").matchAll(MEASURE)].flatMap(([whole, each = ""]) =>
    [whole, each].flatMap((size) => readPackSize(size) ?? []),
  )
}

function textsOf({ packs, card }: Entry): PackText[] {
  let texts = packTexts.get(packs)
  if (!texts) {
    const named = toTexts(card.name)
    texts = packs.map((pack) => ({
      pack,
      whole: readPackSize(pack.size ?? ""),
      sizes: sizesIn(`${pack.size ?? ""}; ${packs.length === 1 ? card.name : ""}`),
      words: toTexts((pack.size ?? "").replace(MEASURE, " ")).filter((w) => !named.includes(w)),
    }))
    packTexts.set(packs, texts)
  }
  return texts
}

/** Parts "jasmine rice 5kg" into its words and its size. */
export function takeSize(query: string): {
  rest: string
  size: (PackSize & { written: string }) | null
} {
  const text = query.normalize("NFKC")
  for (const { 0: written, index } of [...text.matchAll(MEASURE)].toReversed()) {
    const size = readPackSize(written)
    const rest = `${text.slice(0, index)} ${text.slice(index + written.length)}`
    if (size) return { rest: rest.replace(/\s+/g, " ").trim(), size: { ...size, written } }
  }
  return { rest: query, size: null }
}

/** Packs of exactly this size, or failing that those made up of it: "330 ml" finds "6 x 330 ml". */
export function packsOfSize(entry: Entry, size: PackSize): Pack[] {
  const isSame = (other: PackSize | null): boolean =>
    other?.unit === size.unit && other.amount === size.amount
  const texts = textsOf(entry)
  const exact = texts.filter(({ whole }) => isSame(whole))
  const found = exact.length > 0 ? exact : texts.filter(({ sizes }) => sizes.some(isSame))
  return found.map(({ pack }) => pack)
}

/** Of these packs, those whose titles have the most of the words, unless that is all of them. */
export function packsWithWords(entry: Entry, packs: Pack[], words: string[]): Pack[] | undefined {
  if (packs.length === 1) return undefined
  const counted = textsOf(entry)
    .filter(({ pack }) => packs.includes(pack))
    .map((text) => ({ ...text, count: words.filter((word) => text.words.includes(word)).length }))
  const most = Math.max(...counted.map(({ count }) => count))
  const named = counted.filter(({ count }) => count === most).map(({ pack }) => pack)
  return named.length < packs.length ? named : undefined
}

/** A SKU or barcode without its case and punctuation, or the zeros that pad a UPC to an EAN. */
export function codeKey(code: string): string {
  return code
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\d]/gu, "")
    .replace(/^0+(?=\d{8,}$)/, "")
}
