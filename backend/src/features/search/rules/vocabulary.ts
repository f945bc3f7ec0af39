import { singularAndPlural } from "./plurals"
import { Speller } from "./speller"
import { isNative, toTexts } from "./words"

export const LANGUAGES = [
  "english",
  "mandarin",
  "cantonese",
  "japanese",
  "korean",
  "thai",
  "vietnamese",
  "hindi",
] as const
export type Language = (typeof LANGUAGES)[number]

export interface VocabularyRow {
  /** Its main English name. */
  thing: string
  /** A broader `thing`, or "". */
  kindOf: string
  names: Partial<Record<Language, string[]>>
}

export interface Thing {
  id: string
  /** Itself, and then each broader thing in turn. */
  lineage: Thing[]
  /** Its place among the kinds of the same thing, which are listed with the most everyday first. */
  place: number
  /** So broad that its kinds cannot stand in for each other. */
  isAisle: boolean
  /** As dark soy sauce is after soy sauce, and okra is not after vegetables. */
  isNamedAfterBroader: boolean
  /** Each as its words. */
  englishNames: string[][]
}

/** One name of one thing. */
export interface Name {
  thing: Thing
  language: Language
  /** With its accents, and in its own form of each character. */
  spelling: string
}

const AISLES = new Set([
  "alcohol",
  "dim sum",
  "drinks",
  "fruit",
  "herbs",
  "meat",
  "sauce",
  "seafood",
  "snacks",
  "spices",
  "tinned food",
  "vegetables",
])

export function toSpelling(text: string): string {
  return text.normalize("NFKC").toLowerCase()
}

export function isKindOf(thing: Thing, broader: Thing): boolean {
  return thing.lineage.includes(broader)
}

/** Grocery things and what people call them. Names are looked up as indexed, without spaces. */
export class Vocabulary {
  readonly speller = new Speller()
  private readonly names = new Map<string, Name[]>()
  private readonly words = new Map<string, string[]>()
  private readonly textsByStart = new Map<string, string[]>()

  constructor(rows: VocabularyRow[]) {
    const things = toThings(rows)
    for (const row of rows) {
      const thing = things.get(row.thing)
      if (!thing) continue
      for (const language of LANGUAGES) {
        const names = [
          ...(language === "english" ? [row.thing] : []),
          ...(row.names[language] ?? []),
        ]
        for (const name of names)
          this.add(toTexts(name), { thing, language, spelling: toSpelling(name) })
      }
    }
    for (const thing of things.values()) thing.isNamedAfterBroader = endsInBroaderName(thing)
    for (const [text, names] of [...this.names]) {
      const english = names.filter(({ language }) => language === "english")
      for (const form of english.length > 0 ? singularAndPlural(text) : []) {
        const listed = this.names.get(form) ?? []
        if (!listed.some(({ language }) => language === "english"))
          this.names.set(form, [...listed, ...english])
      }
    }
  }

  named(text: string): Name[] | undefined {
    return this.names.get(text)
  }

  /** The things whose names begin with two or more letters. */
  beginningWith(start: string): Thing[] {
    const texts = (this.textsByStart.get(start.slice(0, 2)) ?? []).filter((text) =>
      text.startsWith(start),
    )
    return [
      ...new Set(texts.flatMap((text) => this.names.get(text) ?? []).map(({ thing }) => thing)),
    ]
  }

  /** Puts the spaces back into a name. */
  wordsOf(text: string): string[] | undefined {
    return this.words.get(text)
  }

  private add(words: string[], name: Name): void {
    const text = words.join("")
    if (name.language === "english") name.thing.englishNames.push(words)
    if (this.names.get(text)?.push(name)) return
    this.names.set(text, [name])
    if (!this.textsByStart.get(text.slice(0, 2))?.push(text))
      this.textsByStart.set(text.slice(0, 2), [text])
    if (isNative(text) || name.language === "vietnamese") return
    this.words.set(text, words)
    this.speller.add(text)
  }
}

function endsInBroaderName({ lineage: [, broader], englishNames }: Thing): boolean {
  const endings = broader?.englishNames.map((words) => ` ${words.join(" ")}`) ?? []
  return englishNames.some((words) => endings.some((ending) => words.join(" ").endsWith(ending)))
}

function toThings(rows: VocabularyRow[]): Map<string, Thing> {
  const things = new Map<string, Thing>()
  const kindsSoFar = new Map<string, number>()
  for (const { thing: id, kindOf } of rows) {
    if (things.has(id)) throw new Error(`The vocabulary lists "${id}" twice.`)
    const place = kindsSoFar.get(kindOf) ?? 0
    kindsSoFar.set(kindOf, place + 1)
    things.set(id, {
      id,
      lineage: [],
      place,
      isAisle: AISLES.has(id),
      isNamedAfterBroader: false,
      englishNames: [],
    })
  }
  const broader = new Map(rows.map(({ thing, kindOf }) => [thing, kindOf]))
  for (const { id, lineage } of things.values()) {
    for (let next = id; next; next = broader.get(next) ?? "") {
      const thing = things.get(next)
      if (!thing)
        throw new Error(`The vocabulary makes "${id}" a kind of "${next}", which it does not list.`)
      if (lineage.includes(thing))
        throw new Error(`The vocabulary makes "${next}" a kind of itself.`)
      lineage.push(thing)
    }
  }
  return things
}
