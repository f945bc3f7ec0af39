import type { Attempt } from "./attempt"
import type { Corpus } from "./corpus"
import { hasWords } from "./coverage"
import { WEIGHT } from "./document-terms"
import type { Matcher } from "./matcher"
import { singularAndPlural } from "./plurals"
import type { Synonyms } from "./synonyms"
import { isNative, isNumber, toWords, type Word } from "./words"

interface Candidate {
  texts: string[]
  cost: number
}

interface Correction extends Candidate {
  position: number
  /** The best score among the documents that it would find, and their number. */
  score: number
  count: number
}

export const MAX_CORRECTIONS = 3

/** A word this short is one slip from many others, so it needs stronger evidence. */
const SHORT_WORD = 4
const MIN_SPLIT_PART = 3
const MAX_SPLIT_LENGTH = 30
const MAX_CANDIDATES = 60
const SPLIT_COST = 1.5

/** Mends one word of a query that found nothing, guided by the other words. */
export class Corrector {
  constructor(
    private readonly corpus: Corpus,
    private readonly synonyms: Synonyms,
    private readonly matcher: Matcher,
  ) {}

  correct(failed: Attempt): Word[] | undefined {
    const { words, coverage, required } = failed
    // "Beef" is not a slip for "beer" just because the shop has none.
    const known = failed.asked.reduce(
      (set, { wordSet, isSure }) => (isSure ? set | wordSet : set),
      0,
    )
    const suspects = words.flatMap(({ text }, position) =>
      required & ~known & (1 << position) && !isNative(text) && !isNumber(text) ? [position] : [],
    )
    const unknown = suspects.filter((position) => !(coverage.found & (1 << position)))
    if (unknown.length > MAX_CORRECTIONS) return undefined
    const best =
      unknown.length > 0 ? this.forUnknown(failed, unknown) : this.forKnown(failed, suspects)
    return best && words.toSpliced(best.position, 1, ...toWords(best.texts.join(" ")))
  }

  private forUnknown(failed: Attempt, positions: number[]): Correction | undefined {
    const context = failed.required & failed.coverage.found
    for (const position of positions) {
      const typed = failed.words[position]?.text ?? ""
      const isLast = position === failed.words.length - 1
      const candidates = [...this.respellings(typed, isLast), ...this.splits(typed)]
      const [fitting] = context ? this.weigh(failed, position, candidates, context) : []
      const best = fitting ?? standingAlone(typed, this.weigh(failed, position, candidates, 0))
      if (best) return best
    }
    return undefined
  }

  /** Every word exists but no document has them all, as in "green pea" typed for "green tea". */
  private forKnown(failed: Attempt, positions: number[]): Correction | undefined {
    const corrections = positions.flatMap((position) => {
      const context = failed.required & ~(1 << position)
      const { coverage, words } = failed
      if (!coverage.slots.some((slot) => hasWords(coverage, slot, context))) return []
      const candidates = this.respellings(words[position]?.text ?? "", false)
      const closest = candidates.filter(({ cost }) => cost <= 1)
      return this.weigh(failed, position, closest, context, WEIGHT.keyword)
    })
    return corrections.sort(likeliestFirst)[0]
  }

  private respellings(typed: string, mayBeUnfinished: boolean): Candidate[] {
    const candidates = new Map<string, Candidate>()
    // "noodels" is two slips from a catalogue that only says "noodle", but "noodel" is one.
    const forms =
      typed.length > SHORT_WORD && typed.endsWith("s") ? singularAndPlural(typed) : [typed]
    for (const form of forms) {
      for (const speller of [
        this.corpus.speller,
        this.synonyms.speller,
        this.corpus.vocabulary.speller,
      ]) {
        for (const { text, cost } of speller.near(form, mayBeUnfinished && form === typed)) {
          if (candidates.has(text)) continue
          const texts = this.corpus.words.get(text)
            ? [text]
            : (this.synonyms.wordsOf(text) ?? this.corpus.vocabulary.wordsOf(text) ?? [text])
          candidates.set(text, { texts, cost: form === typed ? cost : cost + 1 })
        }
      }
    }
    return [...candidates.values()]
  }

  /** Two words with the space missing or mistyped, or run together with a slip in one. */
  private splits(typed: string): Candidate[] {
    if (typed.length > MAX_SPLIT_LENGTH) return []
    const isKnown = (text: string): boolean => text.length > 1 && !!this.corpus.words.get(text)
    const near = (text: string, beside: string): string[] =>
      Math.min(text.length, beside.length) < MIN_SPLIT_PART || typed.length <= 2 * MIN_SPLIT_PART
        ? []
        : this.corpus.speller.near(text, false).flatMap((word) => (word.cost <= 1 ? word.text : []))
    const candidates: Candidate[] = []
    for (let cut = 2; cut < typed.length - 1; cut++) {
      const [left, right] = [typed.slice(0, cut), typed.slice(cut)]
      if (isKnown(left) && isKnown(right)) {
        candidates.push({ texts: [left, right], cost: SPLIT_COST })
        continue
      }
      const pairs = [
        ...(isKnown(left) ? near(right, left).map((text) => [left, text]) : []),
        ...(isKnown(right) ? near(left, right).map((text) => [text, right]) : []),
      ]
      for (const texts of pairs) {
        const sideBySide = this.corpus.phrases.containing(texts.join("")).length > 0
        if (sideBySide) candidates.push({ texts, cost: SPLIT_COST + 1 })
      }
    }
    return candidates
  }

  /** The candidates that occur in a document with all the words of the context, likeliest first. */
  private weigh(
    { coverage }: Attempt,
    position: number,
    candidates: Candidate[],
    context: number,
    minWeight = 0,
  ): Correction[] {
    const corrections: Correction[] = []
    const shortlist = candidates.toSorted(cheapestFirst).slice(0, MAX_CANDIDATES)
    for (const candidate of shortlist) {
      if (candidate.cost > (corrections[0]?.cost ?? Infinity)) break
      const correction = { ...candidate, position, score: 0, count: 0 }
      for (const { postings } of this.matcher.matchInFull(candidate.texts)) {
        postings.slots.forEach((slot, index) => {
          const weight = Math.min(postings.weights[index] ?? 0, WEIGHT.name)
          if (weight < minWeight || !hasWords(coverage, slot, context)) return
          const contextScore = context ? (coverage.scores[slot] ?? 0) : 0
          correction.score = Math.max(correction.score, weight + contextScore)
          correction.count++
        })
      }
      if (correction.count > 0) corrections.push(correction)
    }
    return corrections.sort(likeliestFirst)
  }
}

/** With no other word to go by, a short word is changed only for a clear favourite from a name. */
function standingAlone(typed: string, [best, next]: Correction[]): Correction | undefined {
  if (!best || typed.length > SHORT_WORD) return best
  const isClear = !next || next.score < best.score || best.count >= 2 * next.count
  return typed.length > 2 && best.score >= WEIGHT.brand && isClear ? best : undefined
}

function cheapestFirst(a: Candidate, b: Candidate): number {
  return a.cost - b.cost || a.texts.join(" ").localeCompare(b.texts.join(" "), "en")
}

function likeliestFirst(a: Correction, b: Correction): number {
  return a.cost - b.cost || b.score - a.score || b.count - a.count || cheapestFirst(a, b)
}
