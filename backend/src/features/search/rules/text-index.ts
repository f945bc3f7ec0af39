import { QueryReader } from "./asked-things"
import { attempt, type Attempt } from "./attempt"
import { Corpus } from "./corpus"
import { Corrector, MAX_CORRECTIONS } from "./corrector"
import { loosen } from "./loosen"
import { Matcher } from "./matcher"
import { rank } from "./ranking"
import { Synonyms } from "./synonyms"
import type { TextDocument } from "./text-document"
import { Vocabulary } from "./vocabulary"
import { toTexts, toWords, type Word } from "./words"

export interface SearchResult {
  /** Every match, best first. */
  ids: string[]
  /** What was searched for instead, when words had to be respelt or left out. */
  correctedQuery: string | null
  /** How many of the first ids are what was asked for. The rest only mention it. */
  fitting: number
  /** Less had to be asked for: fewer words, or a broader thing. */
  partial: boolean
}

const MAX_QUERY_LENGTH = 200

/** Finds documents by their text and by what they are, in any of the vocabulary's languages. */
export class TextIndex {
  private state: { corpus: Corpus; synonyms: Synonyms } | undefined

  /** The vocabulary is asked for once, when it is first needed. */
  constructor(private readonly readVocabulary = (): Vocabulary => new Vocabulary([])) {}

  /** Adds or replaces a document. Cheap when its text is unchanged. */
  put(document: TextDocument): void {
    this.open().corpus.put(document)
  }

  remove(id: string): void {
    this.state?.corpus.remove(id)
  }

  /** Applies from the next search, with no reindexing. */
  setSynonyms(groups: string[][]): void {
    const state = this.open()
    state.synonyms = new Synonyms(groups, state.corpus.vocabulary)
  }

  /**
   * Reads the first 200 characters and 24 words. The query is loosened only while it finds nothing:
   * native script is split into words, and if it `mayReword`, typos are mended and less is asked for.
   */
  search(typed: string, mayReword = true): SearchResult {
    const { corpus, synonyms } = this.open()
    const query = typed.slice(0, MAX_QUERY_LENGTH)
    const matcher = new Matcher(corpus, synonyms)
    const corrector = new Corrector(corpus, synonyms, matcher)
    const reader = new QueryReader(query, corpus.vocabulary, synonyms)
    const tryWords = (words: Word[]): Attempt => attempt(words, corpus, matcher, reader)

    let latest = tryWords(toWords(query))
    if (latest.results.length === 0) {
      const segmented = latest.words.flatMap((word) => reader.split(word))
      if (segmented.length > latest.words.length) latest = tryWords(segmented)
    }
    const asTyped = latest
    for (
      let count = 0;
      mayReword && count < MAX_CORRECTIONS && latest.results.length === 0;
      count++
    ) {
      const corrected = corrector.correct(latest)
      if (!corrected) break
      latest = tryWords(corrected)
    }
    const inFull = latest
    if (mayReword) latest = loosen(inFull, tryWords)

    const { ids, fitting } = rank(latest, corpus)
    const isFound = ids.length > 0
    return {
      ids,
      correctedQuery: isFound && latest !== asTyped ? toQuery(latest.words) : null,
      fitting,
      partial: isFound && latest !== inFull,
    }
  }

  /** Whether the whole text is a name in the vocabulary. */
  namesThing(text: string): boolean {
    const words = toTexts(text).join("")
    return Boolean(this.open().corpus.vocabulary.named(words)?.length)
  }

  /** Ever wider groups of the documents that are what this one is: dark soy sauces, then soy sauces. */
  *sameThings(id: string): Generator<string[]> {
    const { corpus } = this.open()
    const things = corpus.thingsThatIs(id)
    for (let depth = 0; things.some(({ lineage }) => lineage[depth]); depth++) {
      for (const thing of things.flatMap(({ lineage }) => lineage[depth] ?? [])) {
        if (!thing.isAisle) yield corpus.idsThatAre(thing)
      }
    }
  }

  private open(): { corpus: Corpus; synonyms: Synonyms } {
    if (!this.state) {
      const vocabulary = this.readVocabulary()
      this.state = { corpus: new Corpus(vocabulary), synonyms: new Synonyms([], vocabulary) }
    }
    return this.state
  }
}

/** Keeps a number with its unit: "500ml". */
function toQuery(words: Word[]): string {
  const spaced = words.map((word) => word.written).join(" ")
  return spaced.replace(/(?<=\d) (?=(?:k?g|[cm]?l)\b)/g, "")
}
