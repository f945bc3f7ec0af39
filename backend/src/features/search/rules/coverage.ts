import { WEIGHT } from "./document-terms"
import { type Match, QUALITY } from "./matcher"

/** A set of a query's words is one bit for each, so a query has no more words than this. */
export const MAX_QUERY_WORDS = 24

/** Which words of a query each document matches, and how well. */
export interface Coverage {
  /** The documents that match any word. */
  slots: number[]
  /** By slot, the set of words matched. */
  wordSets: Uint32Array
  /** The same, without those found only in the description or inside another word. */
  firmSets: Uint32Array
  /** By slot, the sum of each word's best match. */
  scores: Uint32Array
  /** The set of words that match anywhere. */
  found: number
}

export function cover(matchesByWord: Match[][], slotCount: number): Coverage {
  const slots: number[] = []
  const wordSets = new Uint32Array(slotCount)
  const firmSets = new Uint32Array(slotCount)
  const scores = new Uint32Array(slotCount)
  const bestOfWord = new Uint8Array(slotCount)
  let found = 0
  for (const [word, matches] of matchesByWord.entries()) {
    const bit = 1 << word
    bestOfWord.fill(0)
    for (const { postings, quality, minWeight } of matches) {
      for (let index = 0; index < postings.slots.length; index++) {
        const slot = postings.slots[index] ?? 0
        const weight = postings.weights[index] ?? 0
        const score = Math.ceil(weight * quality)
        const gain = score - (bestOfWord[slot] ?? 0)
        if (weight < minWeight) continue
        if (weight >= WEIGHT.keyword && quality > QUALITY.part)
          firmSets[slot] = (firmSets[slot] ?? 0) | bit
        if (gain <= 0) continue
        const wordSet = wordSets[slot] ?? 0
        if (wordSet === 0) slots.push(slot)
        wordSets[slot] = wordSet | bit
        scores[slot] = (scores[slot] ?? 0) + gain
        bestOfWord[slot] = score
        found |= bit
      }
    }
  }
  return { slots, wordSets, firmSets, scores, found }
}

export function hasWords(coverage: Coverage, slot: number, wordSet: number): boolean {
  return ((coverage.wordSets[slot] ?? 0) & wordSet) === wordSet
}

/** The set of the words that pass a test. */
export function wordSetOf<T>(words: T[], test: (word: T, index: number) => boolean): number {
  return words.reduce((set, word, index) => (test(word, index) ? set | (1 << index) : set), 0)
}
