import type { Attempt } from "./attempt"
import { cover, wordSetOf } from "./coverage"
import { WEIGHT } from "./document-terms"
import { QUALITY } from "./matcher"
import { isNative, isNumber, type Word } from "./words"

/**
 * The most words of a failed query that one document matches, if they make up at least half of
 * those that carry meaning. Part words and descriptions do not count, or nonsense would find them.
 */
export function mostWords({ words, matches, coverage, required }: Attempt): Word[] | undefined {
  const meaningful = required & wordSetOf(words, carriesMeaning)
  const firmMatches = matches.map((ofWord) =>
    ofWord
      .filter(({ quality }) => quality > QUALITY.adjacentPrefix)
      .map((match) => ({ ...match, minWeight: WEIGHT.keyword })),
  )
  const { slots, wordSets } = cover(firmMatches, coverage.scores.length)
  const bestScores = new Map<number, number>()
  for (const slot of slots) {
    const wordSet = wordSets[slot] ?? 0
    bestScores.set(wordSet, Math.max(bestScores.get(wordSet) ?? 0, coverage.scores[slot] ?? 0))
  }

  // One or two stray Chinese characters are too little to go on.
  const longWords = meaningful & wordSetOf(words, ({ text }) => text.length > 1)
  const needed = Math.max(1, sizeOf(meaningful) / 2)
  const [best] = [...bestScores]
    .map(([wordSet, score]) => ({ wordSet, score, size: sizeOf(wordSet & meaningful) }))
    .filter(({ wordSet, size }) => size >= needed && (size > 2 || wordSet & longWords))
    // In a tie the later words win, since English puts the noun last.
    .sort((a, b) => b.size - a.size || b.score - a.score || b.wordSet - a.wordSet)
  return best && words.filter((_, position) => best.wordSet & (1 << position))
}

function carriesMeaning({ text }: Word): boolean {
  if (isNative(text)) return text.length > 1 || /\p{sc=Han}/u.test(text)
  return text.length > 2 && !isNumber(text)
}

function sizeOf(wordSet: number): number {
  return wordSet.toString(2).replaceAll("0", "").length
}
