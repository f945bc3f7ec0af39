import type { Thing } from "./vocabulary"
import { isNative } from "./words"

/** Units `start` up to `end` of some text, and the things that they name, if any. */
export interface Span {
  text: string
  start: number
  end: number
  things: Thing[]
}

const MAX_NAME_UNITS = 12
/** A Thai consonant goes with its vowels and tone mark. */
const LETTER = /[\u0e40-\u0e44]?[\u0e01-\u0e2e][\p{Mn}\u0e30\u0e32\u0e33\u0e45]*|./gu

/** A word whole, or each letter where words run together. */
export function toUnits(word: string): string[] {
  return isNative(word) ? (word.match(LETTER) ?? []) : [word]
}

/**
 * Covers the units with the longest names, so 粟米 is sweetcorn and not a rice. It works from the
 * end where the noun comes last, and from the start where it comes first.
 */
export function toSpans(
  units: string[],
  isHeadFirst: boolean,
  thingsNamed: (text: string) => Thing[] | undefined,
): Span[] {
  const spans: Span[] = []
  for (let done = 0; done < units.length;) {
    let longest: Span | undefined
    let text = ""
    for (let size = 1; size <= Math.min(MAX_NAME_UNITS, units.length - done); size++) {
      const start = isHeadFirst ? done : units.length - done - size
      text = isHeadFirst ? text + (units[start + size - 1] ?? "") : (units[start] ?? "") + text
      const things = thingsNamed(text)
      if (things ?? size === 1) longest = { text, start, end: start + size, things: things ?? [] }
    }
    if (!longest) break
    spans.push(longest)
    done += longest.end - longest.start
  }
  return isHeadFirst ? spans : spans.reverse()
}
