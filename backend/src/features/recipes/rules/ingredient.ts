import { NUMBER, NUMBER_WORD, readNumber } from "./numbers"
import { findUnit, type Unit, unitPattern } from "./units"

export interface Quantity {
  least: number
  /** More than `least` in a range such as 2-3. */
  most: number
  unit: Unit | null
  /** What follows the number, as written: " heaped tsp". */
  label: string
}

/** A line as the quantities that scale, and the words between them. */
export interface Ingredient {
  pieces: (string | Quantity)[]
  /** The size of each one counted, in "2 x 400g tins". */
  each: Quantity | null
}

const MEASURE = unitPattern("metric", "measure")
const LENGTH = unitPattern("length")
const COUNTED = unitPattern("thing", "container")
const ADJECTIVE =
  "(?:(?:heaped|heaping|level|rounded|scant|generous|small|medium|large|big|thin|thick|fat) )"
const range = (number: string): string => `(${number})(?:(?: ?[-–—] ?| to | or )(${number}))?`
const sticky = (pattern: string): RegExp => new RegExp(pattern, "iuy")

const LEAD_IN =
  /^(?:(?:about|approx\.?|approximately|around|roughly|up to) |(?:(?:finely |grated |zest|juice|and|,| )+)of )/i
const FIRST = sticky(
  `${range(`${NUMBER}|${NUMBER_WORD}`)}( ?${ADJECTIVE}?(${MEASURE}|${LENGTH}|${COUNTED}))?`,
)
const MEASURED = sticky(`${range(NUMBER)}( ?${ADJECTIVE}?(${MEASURE}))`)
const SAME_KIND = sticky(`${range(NUMBER)}( ?(${MEASURE}|${LENGTH}))`)
const COUNT = sticky(`${range(NUMBER)}(?= \\p{L})`)
const SIZE = `${NUMBER} ?${MEASURE}`
const SIZED_CONTAINER = sticky(`${SIZE}(?:(?: ?/ ?| )${SIZE})* ${unitPattern("container")}`)
const SIZE_OF_EACH = sticky(`(?: ?[x×] ?| \\(?)(?=${SIZE})`)
// Numbers that say how to cut or cook, and stay the same for any number of servings.
const FIXED = sticky(
  `${range(NUMBER)}(?:[ -]?(?:${LENGTH}|%|°|min|hour|day|x ?\\d)|[ -]spice)|(?<=into |in |type )${range(NUMBER)}|${SIZE}(?:(?: ?/ ?| )${SIZE})* (?:each|apiece|per\\b)|(?<=each (?:about |weighing )*)${SIZE}(?:(?: ?/ ?| )${SIZE})*`,
)
const DIGITS = /[\d\p{No}]/u

function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at
  return pattern.exec(text)
}

function toQuantity([, from = "", to = from, label = "", unit = ""]: RegExpExecArray): Quantity {
  return { least: readNumber(from), most: readNumber(to), unit: findUnit(unit), label }
}

/** Reads on from the first quantity. Null if some number's meaning is not clear. */
function readRest(
  text: string,
  start: number,
  first: Quantity,
  sized: boolean,
): Ingredient["pieces"] | null {
  const pieces: Ingredient["pieces"] = []
  let words = ""
  for (let at = start; at < text.length;) {
    if (!DIGITS.test(text.charAt(at))) {
      words += text.charAt(at++)
      continue
    }
    // "250g/9oz" gives one amount twice, and "1lb 2oz" one amount in two parts.
    const repeats =
      !sized &&
      first.unit &&
      pieces.every((piece) => typeof piece !== "string" || /^[ /(]*$/.test(piece)) &&
      /^[ /(]*$/.test(words)
    const fixed = repeats
      ? null
      : (matchAt(FIXED, text, at) ?? (sized ? matchAt(MEASURED, text, at) : null))
    const scaled =
      matchAt(repeats ? SAME_KIND : MEASURED, text, at) ??
      (/\b(?:plus|or|and) $/i.test(words) ? matchAt(COUNT, text, at) : null)
    const [written] = fixed ?? scaled ?? []
    if (!written) return null
    at += written.length
    if (fixed) words += written
    else if (scaled) {
      pieces.push(words, toQuantity(scaled))
      words = ""
    }
  }
  return [...pieces, words]
}

/** Null for a line with no quantity at its start, or with a number that could be scaled wrongly. */
export function readIngredient(line: string): Ingredient | null {
  const text = line.replace(/\s+/g, " ").trim()
  const leadIn = LEAD_IN.exec(text)?.[0] ?? ""
  const found = matchAt(FIRST, text, leadIn.length)
  if (!found) return null
  const first = toQuantity(found)
  const end = leadIn.length + found[0].length
  if (!(first.least > 0 && first.most >= first.least && Number.isFinite(first.most))) return null

  // "400ml can coconut milk" is one can, and twice that is two cans.
  if (matchAt(SIZED_CONTAINER, text, leadIn.length)) {
    return {
      pieces: [
        leadIn,
        { least: 1, most: 1, unit: null, label: "" },
        ` × ${text.slice(leadIn.length)}`,
      ],
      each: first,
    }
  }
  const marker = first.unit?.size ? null : matchAt(SIZE_OF_EACH, text, end)
  if (!first.unit && !marker && !/^ (?!spice\b)/i.test(text.slice(end))) return null
  const size = marker && matchAt(MEASURED, text, end + marker[0].length)
  const sized = Boolean(size) || first.unit?.kind === "container"
  const rest = readRest(text, end, first, sized)
  return rest && { pieces: [leadIn, first, ...rest], each: size && toQuantity(size) }
}
