import { singularAndPlural } from "./plurals"
import { Speller } from "./speller"
import type { Thing, Vocabulary } from "./vocabulary"
import { toTexts } from "./words"

interface Entry {
  words: string[]
  others: string[][]
}

/** Groups of phrases that mean the same. Phrases are looked up without their spaces. */
export class Synonyms {
  readonly speller = new Speller()
  private readonly entries = new Map<string, Entry>()
  private readonly byThing = new Map<Thing, string[][]>()

  constructor(groups: string[][], vocabulary: Vocabulary) {
    for (const group of groups) {
      const phrases = group.map(toTexts).filter((words) => words.length > 0)
      const unknown = phrases.filter((words) => !vocabulary.named(words.join("")))
      const names = phrases.flatMap((words) => vocabulary.named(words.join("")) ?? [])
      for (const thing of new Set(names.map((name) => name.thing)))
        this.byThing.set(thing, [...this.ofThing(thing), ...unknown])
      for (const words of phrases) {
        const entry = this.entries.get(words.join("")) ?? { words, others: [] }
        entry.others.push(...phrases.filter((other) => other !== words))
        this.entries.set(words.join(""), entry)
      }
    }
    const spellings = [...this.entries].flatMap(([text, { words }]) => [text, ...words])
    for (const text of new Set(spellings)) this.speller.add(text)
  }

  of(text: string): string[][] {
    return singularAndPlural(text).flatMap((form) => this.entries.get(form)?.others ?? [])
  }

  ofUnfinished(prefix: string): string[][] {
    const others: string[][] = []
    for (const [text, entry] of this.entries) {
      if (text.startsWith(prefix)) others.push(...entry.others)
    }
    return others
  }

  /** The owner's names for a thing: the phrases listed beside any name of it. */
  ofThing(thing: Thing): string[][] {
    return this.byThing.get(thing) ?? []
  }

  /** Puts the spaces back into a listed phrase. */
  wordsOf(text: string): string[] | undefined {
    return this.entries.get(text)?.words
  }
}
