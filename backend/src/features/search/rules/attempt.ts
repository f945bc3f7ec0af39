import type { AskedThing, QueryReader } from "./asked-things"
import type { Corpus } from "./corpus"
import { cover, hasWords, MAX_QUERY_WORDS, wordSetOf, type Coverage } from "./coverage"
import { type Match, type Matcher, QUALITY } from "./matcher"
import type { Word } from "./words"

/** One wording of a query, and what it finds. */
export interface Attempt {
  words: Word[]
  asked: AskedThing[]
  matches: Match[][]
  coverage: Coverage
  /** The set of words that a result must match. */
  required: number
  results: number[]
}

const LINKING_WORDS = new Set(["a", "an", "and", "for", "in", "of", "or", "the", "to", "with"])

export function attempt(
  allWords: Word[],
  corpus: Corpus,
  matcher: Matcher,
  reader: QueryReader,
): Attempt {
  const words = allWords.slice(0, MAX_QUERY_WORDS)
  const texts = words.map((word) => word.text)
  const matches = matcher.matchEach(texts)
  const asked = reader.thingsIn(texts)
  for (const { wordSet, things, isSure } of asked) {
    const found = things.flatMap((thing) =>
      matcher.matchThing(thing, isSure ? QUALITY.thing : QUALITY.guess),
    )
    for (const [index, ofWord] of matches.entries())
      if (wordSet & (1 << index)) ofWord.push(...found)
  }
  const coverage = cover(matches, corpus.slotCount)
  // The last word always counts: "to" may be on its way to "tofu".
  const required = wordSetOf(
    texts,
    (text, index) => index === texts.length - 1 || !LINKING_WORDS.has(text),
  )
  const results = coverage.slots.filter((slot) => hasWords(coverage, slot, required))
  return { words, asked, matches, coverage, required, results }
}

/** Without the results that have a word only in their description, or inside another word. */
export function firmResults({ results, coverage, required }: Attempt): number[] {
  return results.filter((slot) => ((coverage.firmSets[slot] ?? 0) & required) === required)
}
