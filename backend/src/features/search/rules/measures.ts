/** Units and counting words of Chinese, Japanese and Korean, each under its English abbreviation. */
const NATIVE_UNITS = Object.entries({
  kg: "公斤|千克|キロ",
  mg: "毫克",
  ml: "毫升",
  l: "公升|升",
  g: "公克|克|グラム",
  mm: "毫米",
  cm: "厘米|釐米|公分",
  oz: "安士|盎司",
  lb: "磅",
  // These are words too, as in 米粉 and 包子, so they are units only with nothing after them.
  m: String.raw`(?:米|公尺)(?!\p{sc=Han})`,
  pcs: String.raw`小?[片粒包支枝條条卷捲個个隻只件袋盒罐瓶樽杯碗張张枚本塊块抽개봉매][袋盒罐樽]?[裝装入입]?(?![\p{sc=Han}\p{sc=Hangul}])`,
}).map(
  ([unit, spellings]) =>
    [new RegExp(String.raw`(?<=\d) ?(?:${spellings})`, "gu"), `${unit} `] as const,
)

const UNIT =
  "[km]?gs?|gms?|grams?|kilos?|[mc]?l|ltrs?|lt|lit(?:re|er)s?|[mc]?m|met(?:re|er)s?|inch(?:es)?|(?:fl )?oz|lbs?|pounds?|pints?|" +
  "'?s|pcs?|pieces?|pks?|packs?|ct|slices|sheets|rolls|sachets|cans|bottles|tablets|capsules|ply"
const AMOUNT = String.raw`\d+(?:[.,]\d+)?`
const MEASURE = new RegExp(
  String.raw`(?:\d+ ?[x×*] ?)?${AMOUNT} ?(?:${UNIT})(?:(?: ?[x×*] ?\d+(?![\d.]* ?(?:${UNIT})\b))|(?![a-z]))|(?<![a-z])[x×] ?\d+(?![\d.]* ?(?:${UNIT})\b)|${AMOUNT}%`,
  "gi",
)

/** Writes "25米" as "25m", so that a length is never taken for rice. */
export function withEnglishUnits(text: string): string {
  if (!/\d/.test(text)) return text
  return NATIVE_UNITS.reduce((written, [native, unit]) => written.replace(native, unit), text)
}

/** A name without its weights, lengths and counts. */
export function withoutMeasures(name: string): string {
  const text = name.normalize("NFKC")
  return /\d/.test(text) ? withEnglishUnits(text).replace(MEASURE, " ") : text
}
