import type { Corpus } from "./corpus"
import { cover, hasWords, MAX_QUERY_WORDS, wordSetOf, type Coverage } from "./coverage"
import type { Match, Matcher } from "./matcher"
import { singularAndPlural } from "./plurals"
import type { Word } from "./words"

/** One wording of a query, and what it finds. */
export interface Attempt {
  words: Word[]
  matches: Match[][]
  coverage: Coverage
  /** The set of words that a result must match. */
  required: number
  results: number[]
}

const LINKING_WORDS = new Set(["a", "an", "and", "for", "in", "of", "or", "the", "to", "with"])
const WHOLE_NAME_BONUS = 10_000
const HEAD_WORD_BONUS = 8

export function attempt(allWords: Word[], corpus: Corpus, matcher: Matcher): Attempt {
  const words = allWords.slice(0, MAX_QUERY_WORDS)
  const texts = words.map((word) => word.text)
  const matches = matcher.matchEach(texts)
  const coverage = cover(matches, corpus.slotCount)
  // The last word always counts: "to" may be on its way to "tofu".
  const required = wordSetOf(
    texts,
    (text, index) => index === texts.length - 1 || !LINKING_WORDS.has(text),
  )
  const results = coverage.slots.filter((slot) => hasWords(coverage, slot, required))

  const reward = (slots: number[], bonus: number): void => {
    for (const slot of slots) coverage.scores[slot] = (coverage.scores[slot] ?? 0) + bonus
  }
  for (const [index, form] of singularAndPlural(texts.join("")).entries()) {
    // The name as typed comes just before its singular or plural.
    reward(corpus.slotsNamed(form), index === 0 ? 2 * WHOLE_NAME_BONUS : WHOLE_NAME_BONUS)
  }
  for (const form of singularAndPlural(texts.at(-1) ?? "")) {
    reward(corpus.slotsWithHeadWord(form), HEAD_WORD_BONUS)
  }
  return { words, matches, coverage, required, results }
}
