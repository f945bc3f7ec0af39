import { toSpans, toUnits } from "./spans"
import type { Synonyms } from "./synonyms"
import { type Name, type Thing, toSpelling, type Vocabulary } from "./vocabulary"
import { isNative, segment, toWords, type Word } from "./words"

/** Some words of a query that name a thing. */
export interface AskedThing {
  wordSet: number
  /** Several if the words have several meanings. */
  things: Thing[]
  /** False for "ca", which may be cá without its accent or the start of "carrot". */
  isSure: boolean
}

/** Thai, and the letters that only Vietnamese has. */
const HEAD_FIRST = /[\p{sc=Thai}ăâđêôơưàáãèéìíòóõùúýĩũạ-ỹ]/u
const MIN_UNACCENTED = 3

/** Reads the things that one query names, however its words are later respelt. */
export class QueryReader {
  private readonly spelling: string
  private readonly isHeadFirst: boolean

  constructor(
    query: string,
    private readonly vocabulary: Vocabulary,
    private readonly synonyms: Synonyms,
  ) {
    this.spelling = toSpelling(query)
    this.isHeadFirst = HEAD_FIRST.test(this.spelling)
  }

  /** The thing that is wanted comes last: "noodles" in "chicken noodles". */
  thingsIn(words: string[]): AskedThing[] {
    const spans = toSpans(words, this.isHeadFirst, (text) => this.thingsNamed(text))
    const asked = spans
      .filter(({ things }) => things.length > 0)
      .map(({ text, start, end, things }) => ({
        wordSet: (1 << end) - (1 << start),
        things,
        isSure:
          !this.lacksAccents(text) ||
          end - start > 1 ||
          (words.length === 1 && text.length >= MIN_UNACCENTED),
      }))
    return this.isHeadFirst ? asked.reverse() : asked
  }

  /** Splits a run of native script into the names of things, and the rest into dictionary words. */
  split(word: Word): Word[] {
    if (!isNative(word.text)) return [word]
    const written = toUnits(word.written)
    const spans = toSpans(toUnits(word.text), this.isHeadFirst, (text) => this.thingsNamed(text))
    const parts: string[] = []
    let unknown = ""
    for (const { start, end, things } of spans) {
      const text = written.slice(start, end).join("")
      // One character is as likely to be part of a word that the vocabulary lacks.
      if (things.length === 0 || (text.length === 1 && spans.length > 1)) unknown += text
      else {
        parts.push(...segment(unknown), text)
        unknown = ""
      }
    }
    return [...parts, ...segment(unknown)].flatMap(toWords)
  }

  private thingsNamed(text: string): Thing[] | undefined {
    const own = this.namesOf(text)
    const names =
      own.length > 0 ? own : this.synonyms.of(text).flatMap((words) => this.namesOf(words.join("")))
    return names.length > 0 ? [...new Set(names.map(({ thing }) => thing))] : undefined
  }

  /** Names that are spelt just as they were typed come first: dừa is a coconut and dứa a pineapple. */
  private namesOf(text: string): Name[] {
    const names = this.vocabulary.named(text) ?? []
    const typed = names.filter(
      ({ spelling }) => /[^ -~]/.test(spelling) && this.spelling.includes(spelling),
    )
    const english = names.filter(({ language }) => language === "english")
    return [typed, english].find((some) => some.length > 0) ?? names
  }

  private lacksAccents(text: string): boolean {
    const names = this.namesOf(text)
    return (
      names.length > 0 &&
      names.every(
        ({ language, spelling }) =>
          language === "vietnamese" && !(this.isHeadFirst && this.spelling.includes(spelling)),
      )
    )
  }
}

/** "Soy sauce" for "dark soy sauce", but nothing for "okra": not any vegetable will do. */
export function broaderName({
  lineage: [, broader],
  isNamedAfterBroader,
}: Thing): Thing | undefined {
  return isNamedAfterBroader && !broader?.isAisle ? broader : undefined
}
