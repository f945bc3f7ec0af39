import { JOINED_WITH, NAMES, NOT_JOINED, OFTEN_IN, PLANTS, UNMISTAKABLE } from "./allergen-words"

/** Text as the word lists spell it. `spans` gives where each of its characters was in the original. */
export interface PlainWords {
  text: string
  spans: { start: number; end: number }[]
}

const SHORTEST_PART = 3
const LONGEST_COMPOUND = 40

const KNOWN = new Set(
  [...Object.values(NAMES), ...Object.values(OFTEN_IN), PLANTS, JOINED_WITH, NOT_JOINED]
    .join()
    .split(/[,\s]+/)
    .filter((word) => word.length >= SHORTEST_PART)
    .flatMap((word) => [word, `${word}s`]),
)
const STEM = new RegExp(`(${UNMISTAKABLE.split(/,\s*/).join("|")})`)

function plainLetter(character: string): string {
  if (/\p{Pd}/u.test(character)) return "-"
  // ™ and a footnote's ² would become part of the word before them.
  if (/[\p{So}\p{No}\p{Lm}]/u.test(character)) return "*"
  return character
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}\p{Cf}]/gu, "")
}

/** The fewest known words that spell it. */
function knownParts(word: string): string[] | undefined {
  const from = new Map<number, string[]>([[word.length, []]])
  for (let start = word.length - SHORTEST_PART; start >= 0; start--) {
    for (const [end, rest] of [...from]) {
      const part = word.slice(start, end)
      if (KNOWN.has(part) && rest.length < (from.get(start)?.length ?? Infinity))
        from.set(start, [part, ...rest])
    }
  }
  return from.get(0)
}

function partsOf(word: string): string[] {
  if (KNOWN.has(word) || word.endsWith("less")) return [word]
  const known = word.length <= LONGEST_COMPOUND && knownParts(word)
  if (known) return known
  const parts = word.split(STEM).filter(Boolean)
  // "Milky" is not milk.
  return parts.at(-1) === "y" ? [word] : parts
}

/** Undoes capitals, accents, ligatures, full-width forms and double spaces, and parts run-together words. */
export function plainWords(original: string): PlainWords {
  const letters: string[] = []
  const places: PlainWords["spans"] = []
  for (const { 0: found, index } of original.matchAll(/[^\S\r\n]+|.\p{M}*/gsu)) {
    for (const letter of plainLetter(found.replace(/[^\S\r\n]+/, " ")).split("")) {
      letters.push(letter)
      places.push({ start: index, end: index + found.length })
    }
  }
  const joins = new Set<number>()
  for (const { 0: word, index } of letters.join("").matchAll(/[a-z]+/g)) {
    let at = index
    for (const part of partsOf(word).slice(0, -1)) joins.add((at += part.length))
  }
  return {
    text: letters.map((letter, at) => (joins.has(at) ? ` ${letter}` : letter)).join(""),
    spans: places.flatMap((place, at) => (joins.has(at) ? [place, place] : [place])),
  }
}
