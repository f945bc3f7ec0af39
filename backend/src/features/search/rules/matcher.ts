import type { Corpus } from "./corpus"
import { WEIGHT } from "./document-terms"
import { THING_WEIGHT } from "./identify"
import type { Postings, Term } from "./lexicon"
import { singularAndPlural } from "./plurals"
import { toUnits } from "./spans"
import type { Synonyms } from "./synonyms"
import type { Thing } from "./vocabulary"
import { isNative, isNumber } from "./words"

export interface Match {
  postings: Postings
  /** Multiplies the weight of each posting. */
  quality: number
  /** Postings lighter than this do not count. */
  minWeight: number
}

export const QUALITY = {
  adjacent: 1.2,
  whole: 1,
  nativeHead: 0.96,
  respaced: 0.95,
  thing: 0.92,
  apart: 0.9,
  nativePart: 0.88,
  synonym: 0.85,
  adjacentPrefix: 0.8,
  prefix: 0.62,
  guess: 0.5,
  part: 0.4,
}

const THAI = /\p{sc=Thai}/u
const MAX_WORDS_JOINED = 5
/** Anything shorter begins too many words of prose, and too many syllables of pinyin. */
const MIN_LOOSE_PREFIX = 4
/** "nut" is a part of "peanut", but "oil" is not a part of "foil". */
const MIN_WORD_PART = 3
const MIN_INNER_PART = 5

/** Works out where the words of a query occur. */
export class Matcher {
  constructor(
    private readonly corpus: Corpus,
    private readonly synonyms: Synonyms,
  ) {}

  /** The matches of each word. A match of several words together is listed under all of them. */
  matchEach(words: string[]): Match[][] {
    const matches = words.map((word, index) => this.matchWord(word, index === words.length - 1))
    for (let start = 0; start < words.length - 1; start++) {
      const lastEnd = Math.min(words.length, start + MAX_WORDS_JOINED)
      for (let end = start + 2; end <= lastEnd; end++) {
        const joined = this.matchJoined(words.slice(start, end).join(""), end === words.length)
        for (const ofWord of matches.slice(start, end))
          for (const match of joined) ofWord.push(match)
      }
    }
    return matches
  }

  /** Where these words, their synonyms or the things that they name occur in full. */
  matchInFull(words: string[]): Match[] {
    const names = this.corpus.vocabulary.named(words.join("")) ?? []
    const things = new Set(names.map(({ thing }) => thing))
    return [
      ...this.asWritten(words),
      ...[...things].flatMap((thing) => this.matchThing(thing, QUALITY.thing)),
    ]
  }

  /** What is this thing or names it in any language, and where English text speaks of it. */
  matchThing(thing: Thing, quality: number): Match[] {
    const named = this.corpus.things.get(thing.id)
    const phrases = thing.englishNames.flatMap((words) =>
      words.length > 1 ? this.wholePhrases(words.join("")) : this.wholeWords(words.join("")),
    )
    return [
      ...toMatches(named ? [named] : [], quality),
      // In a name it may be part of another thing, as "rice" is of "rice vinegar".
      ...toMatches(phrases, quality * QUALITY.prefix),
      ...this.synonyms
        .ofThing(thing)
        .flatMap((words) => this.literally(words, quality * QUALITY.thing)),
    ]
  }

  private asWritten(words: string[]): Match[] {
    return [...this.literally(words, QUALITY.whole), ...this.asSynonym(words.join(""))]
  }

  private matchWord(word: string, isLast: boolean): Match[] {
    const matches = this.asWritten([word])
    const isThing = this.corpus.vocabulary.named(word) !== undefined
    if (isNative(word))
      return matches.length > 0 || isThing || !isLast
        ? matches
        : this.unfinishedThings(word, QUALITY.prefix)
    // 50 may be the start of 500 only while it is still being typed.
    if (isNumber(word) && !isLast) return matches
    const minWeight = word.length < MIN_LOOSE_PREFIX ? WEIGHT.keyword : 0
    const found = [
      ...matches,
      ...toMatches(this.corpus.words.startingWith(word), QUALITY.prefix, minWeight),
      ...toMatches(this.wordsWithPart(word), QUALITY.part, WEIGHT.keyword),
    ]
    return found.length > 0 || isThing ? found : this.unfinished(word, QUALITY.prefix)
  }

  private matchJoined(text: string, isLast: boolean): Match[] {
    return [
      ...toMatches(this.wholeWords(text), QUALITY.adjacent),
      ...toMatches(this.wholePhrases(text), QUALITY.adjacent),
      ...this.asSynonym(text),
      ...(isLast ? this.unfinished(text, QUALITY.adjacentPrefix) : []),
    ]
  }

  /** Words run together, or a synonym, that the shopper is part of the way through. */
  private unfinished(text: string, quality: number): Match[] {
    if (text.length < MIN_LOOSE_PREFIX) return []
    const phrases = this.corpus.phrases.containing(text).filter((term) => spans(term, text, false))
    return [
      ...toMatches(phrases, quality),
      ...toMatches(this.corpus.words.startingWith(text), quality),
      ...this.synonyms
        .ofUnfinished(text)
        .flatMap((other) => this.literally(other, QUALITY.prefix * QUALITY.synonym)),
      ...this.unfinishedThings(text, QUALITY.prefix * QUALITY.synonym),
    ]
  }

  private unfinishedThings(start: string, quality: number): Match[] {
    const { vocabulary, identities, things } = this.corpus
    // "rice wine" is not an unfinished "rice wine vinegar".
    if (vocabulary.named(start)) return []
    const stocked = vocabulary.beginningWith(start).filter(({ id }) => identities.get(id))
    return toMatches(
      stocked.flatMap(({ id }) => things.get(id) ?? []),
      quality,
      THING_WEIGHT.is,
    )
  }

  private asSynonym(text: string): Match[] {
    return this.synonyms.of(text).flatMap((other) => this.literally(other, QUALITY.synonym))
  }

  private literally(words: string[], quality: number): Match[] {
    const text = words.join("")
    const together = [
      ...(isNative(text)
        ? this.withinRuns(text, quality)
        : toMatches(this.wholeWords(text), quality)),
      ...toMatches(this.wholePhrases(text), quality * QUALITY.respaced),
    ]
    if (words.length === 1) return together
    const apart = inAll(words.map((word) => this.literally([word], quality)))
    return [...together, ...toMatches([apart], quality * QUALITY.apart)]
  }

  private withinRuns(text: string, quality: number): Match[] {
    // In Thai, a letter with another vowel or tone mark is another letter.
    const isWhole = ({ text: run }: Term): boolean =>
      !THAI.test(text) || `|${toUnits(run).join("|")}|`.includes(`|${toUnits(text).join("|")}|`)
    return this.corpus.words
      .containing(text)
      .filter(isWhole)
      .map((term) => ({
        postings: term,
        quality: quality * qualityWithinRun(term.text, text),
        minWeight: 0,
      }))
  }

  private wholeWords(text: string): Term[] {
    return singularAndPlural(text).flatMap((form) => this.corpus.words.get(form) ?? [])
  }

  private wholePhrases(text: string): Term[] {
    return singularAndPlural(text).flatMap((form) =>
      this.corpus.phrases.containing(form).filter((term) => spans(term, form, true)),
    )
  }

  private wordsWithPart(part: string): Term[] {
    if (isNumber(part)) return []
    return singularAndPlural(part).flatMap((form) =>
      this.corpus.words.containing(form).filter(({ text }) => {
        const isEnding = text.endsWith(form) && text.length - form.length >= MIN_WORD_PART
        return isEnding || (form === part && part.length >= MIN_INNER_PART)
      }),
    )
  }
}

function toMatches(found: Postings[], quality: number, minWeight = 0): Match[] {
  return found.map((postings) => ({ postings, quality, minWeight }))
}

/** 香米 is a rice and 米醋 is a vinegar. Thai alone puts the thing first. */
function qualityWithinRun(run: string, part: string): number {
  if (run === part) return QUALITY.whole
  const isHead = THAI.test(part) ? run.startsWith(part) : run.endsWith(part)
  return isHead ? QUALITY.nativeHead : QUALITY.nativePart
}

/** Whether the text begins at a word of the phrase and runs on into a later word. */
function spans({ spaced }: Term, text: string, toWordEnd: boolean): boolean {
  let start = 0
  do {
    let position = start
    let matched = 0
    for (; matched < text.length; matched++, position++) {
      if (spaced[position] === " ") position++
      if (spaced[position] !== text[matched]) break
    }
    const crossedSpace = matched === text.length && position - start > matched
    if (crossedSpace && (!toWordEnd || (spaced[position] ?? " ") === " ")) return true
    start = spaced.indexOf(" ", start) + 1
  } while (start > 0)
  return false
}

/** The documents that match every word, each weighed by its weakest. */
function inAll(matchesByWord: Match[][]): Postings {
  let shared: Map<number, number> | undefined
  for (const matches of matchesByWord.toSorted((a, b) => sizeOf(a) - sizeOf(b))) {
    const weights = new Map<number, number>()
    for (const { postings } of matches) {
      postings.slots.forEach((slot, index) => {
        const limit = shared ? shared.get(slot) : Infinity
        if (limit === undefined) return
        const weight = Math.min(limit, postings.weights[index] ?? 0)
        weights.set(slot, Math.max(weight, weights.get(slot) ?? 0))
      })
    }
    shared = weights
    if (shared.size === 0) break
  }
  return { slots: [...(shared?.keys() ?? [])], weights: [...(shared?.values() ?? [])] }
}

function sizeOf(matches: Match[]): number {
  return matches.reduce((size, { postings }) => size + postings.slots.length, 0)
}
