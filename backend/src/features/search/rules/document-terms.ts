import type { NameParts } from "./name-parts"
import { PLAIN_WORDS } from "./read-name"
import { readingsOf } from "./readings"
import type { TextDocument } from "./text-document"
import { isNative, isNumber, toTexts } from "./words"

/** How much a word counts in each part of a document. */
export const WEIGHT = { name: 100, aside: 80, brand: 60, reading: 55, keyword: 50, description: 15 }

/** "Rice" in a name means more when the product is also filed under Rice. */
const NAME_AND_KEYWORD_WEIGHT = 106

const FLAVOUR = /^flavou?r/

export interface DocumentTerms {
  words: Map<string, number>
  /** Runs of words, which match with or without their spaces. */
  phrases: Map<string, number>
  /** Each name in full, without spaces. */
  names: string[]
  /** The same without their measures. */
  bareNames: string[]
  /** The word that says what the thing is: "vinegar" in "Rice Vinegar". */
  headWord: string | undefined
}

export function termsOf(document: TextDocument, parts: NameParts[]): DocumentTerms {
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
  for (const name of names) addPhrase(name, WEIGHT.name)
  // Measures are in neither part, so they count only as keywords.
  addWords(names.flat(), WEIGHT.keyword)
  for (const { subject, asides } of parts) {
    addWords([...subject, ...asides.flat()], WEIGHT.aside)
    addWords(
      subject.filter((_, index) => !FLAVOUR.test(subject[index + 1] ?? "")),
      WEIGHT.name,
    )
  }
  add(toTexts(document.brand ?? ""), WEIGHT.brand)
  for (const keyword of (document.keywords ?? []).map(toTexts)) {
    add(keyword, WEIGHT.keyword)
    const alsoInName = keyword.filter((text) => words.get(text) === WEIGHT.name)
    addWords(alsoInName, NAME_AND_KEYWORD_WEIGHT)
  }
  addWords(toTexts(document.description ?? ""), WEIGHT.description)
  for (const name of writtenNames.filter((written) => isNative(written))) {
    for (const reading of readingsOf(name, document.language)) {
      addPhrase(reading.parts, WEIGHT.reading)
      if (reading.partsAreWords) addWords(reading.parts, WEIGHT.reading)
    }
  }

  return {
    words,
    phrases,
    names: names.map((name) => name.join("")),
    bareNames: parts.map(({ subject, asides }) => [subject, ...asides].flat().join("")),
    headWord: parts[0]?.subject.findLast(
      (text) => !isNative(text) && !isNumber(text) && !PLAIN_WORDS.has(text),
    ),
  }
}

function keepHeaviest(weights: Map<string, number>, text: string, weight: number): void {
  if (weight > (weights.get(text) ?? 0)) weights.set(text, weight)
}
