import { readingsOf } from "./readings"
import { isNative, toTexts } from "./words"

export interface TextDocument {
  id: string
  name: string
  nativeName?: string
  /** "zh", "ja", "ko" or "th". Without it, a name wholly in kanji may be read as Chinese only. */
  language?: string
  brand?: string
  /** Categories, cuisine, tags, size, SKU and barcode. */
  keywords?: string[]
  description?: string
}

/** How much a word counts in each part of a document. */
export const WEIGHT = { name: 100, brand: 60, reading: 55, keyword: 50, description: 15 }

/** "Rice" in a name means more when the product is also filed under Rice. */
const NAME_AND_KEYWORD_WEIGHT = 106

/** Where a name stops saying what the thing is: "Rice (Thai)", "Tuna in Oil", "Tofu 300g". */
const QUALIFIER = /[(,:]|\s(?:[-–—]|in|with|for)\s|\s\d/i

export interface DocumentTerms {
  words: Map<string, number>
  /** Runs of words, which match with or without their spaces. */
  phrases: Map<string, number>
  /** Each name in full, without spaces. */
  names: string[]
  /** The word that says what the thing is: "vinegar" in "Rice Vinegar". */
  headWord: string | undefined
}

export function termsOf(document: TextDocument): DocumentTerms {
  const words = new Map<string, number>()
  const phrases = new Map<string, number>()
  const addWords = (texts: string[], weight: number): void => {
    for (const text of texts) keepHeaviest(words, text, weight)
  }
  const addPhrase = (texts: string[], weight: number): void => {
    if (texts.length > 1) keepHeaviest(phrases, texts.join(" "), weight)
  }
  const add = (texts: string[], weight: number): void => {
    addWords(texts, weight)
    addPhrase(texts, weight)
  }

  const writtenNames = [document.name, document.nativeName ?? ""]
  const names = writtenNames.map(toTexts)
  for (const name of names) add(name, WEIGHT.name)
  add(toTexts(document.brand ?? ""), WEIGHT.brand)
  for (const keyword of (document.keywords ?? []).map(toTexts)) {
    add(keyword, WEIGHT.keyword)
    const alsoInName = keyword.filter((text) => words.get(text) === WEIGHT.name)
    addWords(alsoInName, NAME_AND_KEYWORD_WEIGHT)
  }
  addWords(toTexts(document.description ?? ""), WEIGHT.description)
  for (const name of writtenNames.filter((written) => isNative(written))) {
    for (const { parts, partsAreWords } of readingsOf(name, document.language)) {
      addPhrase(parts, WEIGHT.reading)
      if (partsAreWords) addWords(parts, WEIGHT.reading)
    }
  }

  const subject = toTexts(document.name.split(QUALIFIER, 1).join(""))
  return {
    words,
    phrases,
    names: names.map((name) => name.join("")),
    headWord: subject.findLast((text) => !isNative(text)),
  }
}

function keepHeaviest(weights: Map<string, number>, text: string, weight: number): void {
  if (weight > (weights.get(text) ?? 0)) weights.set(text, weight)
}
