import { attempt, type Attempt } from "./attempt"
import { Corpus } from "./corpus"
import { Corrector, MAX_CORRECTIONS } from "./corrector"
import type { TextDocument } from "./document-terms"
import { Matcher } from "./matcher"
import { mostWords } from "./most-words"
import { Synonyms } from "./synonyms"
import { isNative, segment, toWords, type Word } from "./words"

export interface SearchResult {
  /** Every match, best first. */
  ids: string[]
  /** What was searched for instead, when words had to be respelt or left out. */
  correctedQuery: string | null
  /** How many of the first ids are what was asked for. The rest only mention it. */
  fitting: number
  /** Words had to be left out. */
  partial: boolean
}

const MAX_QUERY_LENGTH = 200

/** Finds documents by their text, in English, Chinese, Japanese, Korean, Thai or Vietnamese. */
export class TextIndex {
  private readonly corpus = new Corpus()
  private synonyms = new Synonyms([])

  /** Adds or replaces a document. Cheap when its text is unchanged. */
  put(document: TextDocument): void {
    this.corpus.put(document)
  }

  remove(id: string): void {
    this.corpus.remove(id)
  }

  /** Applies from the next search, with no reindexing. */
  setSynonyms(groups: string[][]): void {
    this.synonyms = new Synonyms(groups)
  }

  /**
   * Reads the first 200 characters and 24 words. The query is loosened only while it finds nothing:
   * native script is split into words, then typos are mended, then words are left out.
   */
  search(query: string): SearchResult {
    const matcher = new Matcher(this.corpus, this.synonyms)
    const corrector = new Corrector(this.corpus, this.synonyms, matcher)
    const tryWords = (words: Word[]): Attempt => attempt(words, this.corpus, matcher)

    let latest = tryWords(toWords(query.slice(0, MAX_QUERY_LENGTH)))
    if (latest.results.length === 0) {
      const segmented = latest.words.flatMap(splitNative)
      if (segmented.length > latest.words.length) latest = tryWords(segmented)
    }
    const asTyped = latest
    for (let count = 0; count < MAX_CORRECTIONS && latest.results.length === 0; count++) {
      const corrected = corrector.correct(latest)
      if (!corrected) break
      latest = tryWords(corrected)
    }
    const fewer = latest.results.length === 0 ? mostWords(latest) : undefined
    if (fewer) latest = tryWords(fewer)

    const ids = this.corpus.rank(latest.results, latest.coverage.scores)
    const isReworded = ids.length > 0 && latest !== asTyped
    const { results, coverage, words } = latest
    return {
      ids,
      correctedQuery: isReworded ? toQuery(words) : null,
      fitting: results.filter((slot) => (coverage.scores[slot] ?? 0) >= 60 * words.length).length,
      partial: fewer !== undefined,
    }
  }
}

function splitNative(word: Word): Word[] {
  return isNative(word.text) ? segment(word.written).flatMap(toWords) : [word]
}

/** Keeps a number with its unit: "500ml". */
function toQuery(words: Word[]): string {
  const spaced = words.map((word) => word.written).join(" ")
  return spaced.replace(/(?<=\d) (?=(?:k?g|[cm]?l)\b)/g, "")
}
