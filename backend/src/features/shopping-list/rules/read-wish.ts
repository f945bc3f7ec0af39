import { MAX_LINE_QUANTITY } from "#contracts/common/limits"
import { type Vessel, vesselIn } from "./vessels"

export interface Wish {
  /** What to search for. A size stays among the words. */
  words: string
  count: number
  /** The number stood alone, so it may count things, as in "12 eggs", and not packs. */
  bare: boolean
  /** What the number counts, as in "8 cans". */
  vessel: Vessel | null
  /** An amount such as "2 lb", which no product is named with. */
  measure?: string
}

const NUMBER_WORDS = [
  "one|a|an|一|한",
  "two|a couple of|二|两|兩|두",
  "three|三|세",
  "four|四|네",
  "five|五|다섯",
  "six|half a dozen|half dozen|六|半打|여섯",
  "seven|七",
  "eight|八",
  "nine|九",
  "ten|十",
  "eleven|十一",
  "twelve|a dozen|dozen|十二|一打",
].map((names) => names.split("|"))

const SPELT = NUMBER_WORDS.flat().sort((a, b) => b.length - a.length)
const IN_ENGLISH = SPELT.filter((name) => /[a-z]/.test(name)).join("|")
const ANY_NUMBER = String.raw`\d{1,3}|${SPELT.join("|")}`
const CONTAINER = String.raw`(?:(?:big|large|small) )?(?:pack(?:et)?|pkt|bag|bottle|tin|can|jar|box|tub|carton|bunch|block|pot|punnet|tray|loaf|loaves|gói|chai|hộp|lon|túi|bó|पैकेट|बोतल)(?:e?s)?`
const COUNTER =
  "[大小]?[包瓶盒袋罐樽桶]|[支本把扎紮磚排병봉팩캔통모단]|봉지|パック|缶|ขวด|ถุง|ห่อ|กล่อง|กระป๋อง|แพ็ค"
const PIECES = "[个個只隻条條颗顆棵根粒块塊つ개]"
// These make a size of the number before them.
const UNIT = String.raw`(?:k?gs?|kilos?|kilograms?|grams?|[cm]?l|ltrs?|lit(?:re|er)s?|lbs?|oz|pints?|pk|pcs?|pieces?)\b|[克升斤%]|公斤|千克|毫升|公升`

// What people say around the thing that they want.
const BEFORE =
  /^(?:(?:and|also|please|pls|buy|get|(?:we |i )?need|some|a few) |[还還]有|仲有|(?:[记記]得|再|要)?[买買](?:一?[点點些]|啲)?)+/i
const AFTER = /(?:[ ,]+(?:please|pls|thanks)|[谢謝]{2}|唔該)$/i
const ONE_CONTAINER = new RegExp(String.raw`^${CONTAINER} of `, "i")
const MARKET_MEASURE = new RegExp(
  String.raw`(?:\d+(?:\.\d+)?|[半一二两兩三四五六七八九十]+) ?(?:[斤磅]半?|(?:lbs?|pounds?|oz|pints?)\b(?: of\b)?)`,
  "i",
)

const FORMS: [RegExp, "packs" | "bare"][] = (
  [
    [
      String.raw`^(?<n>\d{1,3}) ?(?:x(?![a-z])|[×*]) ?(?:${CONTAINER} (?:of )?)?(?<words>.+)`,
      "packs",
    ],
    [String.raw`^[x×] ?(?<n>\d{1,3}) (?<words>.+)`, "packs"],
    [String.raw`^(?<words>.+?)(?:(?<![a-z])x|[×*]) ?(?<n>\d{1,3})$`, "packs"],
    [String.raw`^(?<words>.+?) (?<n>\d{1,3}) ?x$`, "packs"],
    [String.raw`^(?<words>.+?)\(x? ?(?<n>\d{1,3})\)$`, "packs"],
    // "6 pack cola" is one multipack, and "6 packs of cola" six.
    [
      String.raw`^(?!(?:[2-9]|\d\d) ?pack (?!of))(?<n>${ANY_NUMBER}) ?${CONTAINER} (?:of )?(?<words>.+)`,
      "packs",
    ],
    [
      String.raw`^(?<words>.+?) (?!(?:[2-9]|\d\d) ?pack$)(?<n>${ANY_NUMBER}) ?${CONTAINER}$`,
      "packs",
    ],
    [String.raw`^(?<n>${ANY_NUMBER}) ?(?:${COUNTER}) ?(?<words>.+)`, "packs"],
    [String.raw`^(?<words>.*?\D)(?<n>${ANY_NUMBER}) ?(?:${COUNTER})$`, "packs"],
    [String.raw`^(?<n>${ANY_NUMBER}) ?${PIECES} ?(?<words>.+)`, "bare"],
    [String.raw`^(?<words>.*?\D)(?<n>${ANY_NUMBER}) ?${PIECES}$`, "bare"],
    [String.raw`^(?<n>[一半]打) ?(?<words>.+)`, "bare"],
    [String.raw`^(?<words>.+?)(?<n>[一半]打)$`, "bare"],
    [String.raw`^(?<n>[1-9]\d?|${IN_ENGLISH}) (?!${UNIT}|pack )(?:of )?(?<words>.+)`, "bare"],
    [String.raw`^(?<n>[1-9]\d?)(?!${UNIT})(?<words>[^\p{sc=Latin}\p{sc=Common}].*)`, "bare"],
    [
      String.raw`^(?<words>.+?)(?<!\b(?:size|stage|step|age|no\.?|number))(?:[ :]|(?<=[^\p{sc=Latin}\p{sc=Common}]))(?<n>[1-9]\d?)$`,
      "bare",
    ],
  ] as const
).map(([form, kind]) => [new RegExp(form, "iu"), kind])

export function numberIn(text: string): number {
  return NUMBER_WORDS.findIndex((names) => names.includes(text.toLowerCase())) + 1 || Number(text)
}

/** Parts "2 x light soy", "tofu (2)" or "豆腐两盒" into how many and of what. */
export function readWish(line: string): Wish {
  const typed =
    line.replace(BEFORE, "").replace(AFTER, "").replace(ONE_CONTAINER, "").trim() || line
  for (const [form, kind] of FORMS) {
    const { n = "", words = "" } = form.exec(typed)?.groups ?? {}
    if (!/\p{L}|\d{8}/u.test(words)) continue
    const count = Math.min(numberIn(n), MAX_LINE_QUANTITY)
    return {
      words: words.replace(/^[\s:-]+|[\s:,-]+$/g, ""),
      count,
      bare: kind === "bare",
      vessel: vesselIn(typed.replace(words, " ")),
    }
  }
  return { words: typed, count: 1, bare: false, vessel: null }
}

/** Parts "土豆两斤" or "milk 2 pints" into the thing and an amount that packs are not sized in. */
export function takeMarketMeasure(words: string): { rest: string; measure: string } | null {
  const [measure] = MARKET_MEASURE.exec(words) ?? []
  const rest = measure && words.replace(measure, " ").trim()
  return measure && rest ? { rest, measure: measure.replace(/ of$/i, "") } : null
}

// A 斤 is the mainland's. Hong Kong's is a fifth more, so the shopper is asked to check.
const MEASURE_GRAMS: [RegExp, number][] = [
  [/斤/, 500],
  [/磅|lb|pound/i, 453.6],
  [/oz/i, 28.35],
]

/** What "2 lb" or "一斤半" weighs. Null for pints. */
export function gramsOfMeasure(measure: string): number | null {
  const [, figure = "", unit = ""] = /^(.+?) ?([斤磅a-z].*)$/i.exec(measure) ?? []
  const each = MEASURE_GRAMS.find(([name]) => name.test(unit))?.[1] ?? 0
  const count = (figure === "半" ? 0.5 : numberIn(figure)) + (unit.endsWith("半") ? 0.5 : 0)
  return count * each || null
}
