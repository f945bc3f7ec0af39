import type { NameParts } from "./name-parts"
import { type Span, toSpans, toUnits } from "./spans"
import { isKindOf, type Language, type Name, type Thing, type Vocabulary } from "./vocabulary"
import { isNative, isNumber, toTexts } from "./words"

/** What one name of a product says about it. */
export interface NameReading {
  /** What it is. Several if the word has several meanings, and none if the noun is unknown. */
  head: Thing[]
  /** False for a name that is all packaging, such as "Plastic Tray". */
  hasNoun: boolean
  /** The head may be only a part of a longer word that the vocabulary lacks, as 油 is of 椿油. */
  isDoubtful: boolean
  /** Other things in its subject: "honey" in "Honey Butter Crisps". */
  mentions: Thing[]
  /** Things in its asides, which a category may yet show that it is: "Slimilk - Low Fat Milk". */
  asides: Thing[]
  /** What it tastes of, or is free from. */
  flavours: Thing[]
}

export interface NameContext {
  vocabulary: Vocabulary
  /** The columns of the vocabulary that the name is likely to be in. */
  languages: Language[]
  /** The name as `toSpelling` gives it. */
  spelling: string
}

function wordSet(words: string): Set<string> {
  return new Set(toTexts(words))
}

const AFTER_FLAVOUR = wordSet(
  "flavour flavor flavours flavors flavoured flavored taste scent scented free 味 口味 風味 味道 香味 맛",
)
const BEFORE_ABSENCE = wordSet("no low less reduced zero 無 低 少 減 免")
/** Packaging, cuts and grades, which go with a noun without changing what it is. */
export const PLAIN_WORDS = wordSet(`
  bag bags bottle bottles box can cans carton case cup family jar multi multipack pack packs packet
  pouch punnet refill sack sachet sachets tin tray tub twin value bundle loose each pc x plastic mesh
  fillet fillets slice slices piece pieces chunks cubes halves strips portions florets segments
  kernels leaves bulb bulbs bunch stalks root whole sliced chopped ground bar bars block spread
  original classic premium organic plain regular large medium small mini jumbo extra hot mild spicy
  light dark fresh frozen dried raw salted unsalted brand chilled tinned canned
  裝 袋裝 盒裝 罐裝 樽裝 瓶裝 孖裝 家庭裝 補充裝 原味 片 粒 絲 塊 柳 扒 仁 묶음 박스 パック
`)
const MARKERS = new Set([...AFTER_FLAVOUR, ...BEFORE_ABSENCE, ...PLAIN_WORDS])
/** Any shorter, and "cam" or "ga" in an English name would be read as Vietnamese. */
const MIN_BORROWED_LENGTH = 5

function thingsNamed(
  text: string,
  { vocabulary, languages, spelling }: NameContext,
): Thing[] | undefined {
  const names = vocabulary.named(text)
  if (!names) return undefined
  // Vietnamese words differ by their accents alone.
  const spelt = names.filter(
    (name) => name.language !== "vietnamese" || spelling.includes(name.spelling),
  )
  const own = spelt.filter(({ language }) => languages.includes(language))
  const mayBeBorrowed = (name: Name): boolean =>
    isNative(text)
      ? text.length > 1
      : text.length >= MIN_BORROWED_LENGTH ||
        /[^ -~]/.test(name.spelling) ||
        name.language === "english"
  const found = own.length > 0 ? own : spelt.filter(mayBeBorrowed)
  return found.length > 0 ? [...new Set(found.map(({ thing }) => thing))] : undefined
}

interface Clause {
  /** With the noun last, whatever the language. */
  spans: Span[]
  flavours: Span[]
}

function readClause(words: string[], isHeadFirst: boolean, context: NameContext): Clause {
  const all = toSpans(
    words.flatMap(toUnits),
    isHeadFirst,
    (text) => thingsNamed(text, context) ?? (MARKERS.has(text) ? [] : undefined),
  )
  const isFlavour = (index: number): boolean =>
    AFTER_FLAVOUR.has(all[index + 1]?.text ?? "") || BEFORE_ABSENCE.has(all[index - 1]?.text ?? "")
  const spans = all.filter(
    ({ text }, index) => !isFlavour(index) && !AFTER_FLAVOUR.has(text) && !BEFORE_ABSENCE.has(text),
  )
  return {
    spans: isHeadFirst ? spans.reverse() : spans,
    flavours: all.filter((_, index) => isFlavour(index)),
  }
}

/** "Gochujang Sauce" and "Soy Sauce (Dark)" each name something narrower than their noun. */
function narrowest(head: Span, others: Span[], context: NameContext): Thing[] {
  const named = others.flatMap((span) => [
    ...span.things,
    ...(thingsNamed(span.text + head.text, context) ?? []),
  ])
  const kinds = named.filter((thing) =>
    head.things.some((broader) => thing !== broader && isKindOf(thing, broader)),
  )
  return kinds.length > 0 ? [...new Set(kinds)] : head.things
}

export function readName({ subject, asides }: NameParts, context: NameContext): NameReading {
  const isHeadFirst = context.languages.some((language) =>
    ["thai", "vietnamese"].includes(language),
  )
  const main = readClause(subject, isHeadFirst, context)
  const others = asides.map((words) => readClause(words, isHeadFirst, context))
  const asideSpans = others.flatMap(({ spans }) => spans)

  // A word in the name's other script is a model or a range: "金莎朱古力 T3".
  const isInEnglish =
    context.languages.includes("english") && subject.some((word) => !isNative(word))
  const isForeign = (text: string): boolean =>
    isInEnglish ? isNative(text) : !isNative(text) && subject.some(isNative)
  const position = main.spans.findLastIndex(
    ({ text, things }) =>
      things.length > 0 || !(PLAIN_WORDS.has(text) || isNumber(text) || isForeign(text)),
  )
  const [before, noun] = [main.spans[position - 1], main.spans[position]]
  const rest = main.spans.filter((span) => span !== noun)
  const plainAsides = asideSpans.filter(({ things }) => things.length === 0)
  const head =
    noun && noun.things.length > 0 ? narrowest(noun, [...rest, ...plainAsides], context) : []
  const isShort = isHeadFirst ? before?.things.length === 0 : noun?.text.length === 1
  const thingsOf = (spans: Span[]): Thing[] => spans.flatMap(({ things }) => things)
  return {
    head,
    hasNoun: noun !== undefined,
    isDoubtful: before !== undefined && isShort,
    mentions: thingsOf(rest).filter((thing) => !head.some((kind) => isKindOf(kind, thing))),
    asides: thingsOf(asideSpans),
    flavours: thingsOf([main, ...others].flatMap(({ flavours }) => flavours)),
  }
}
