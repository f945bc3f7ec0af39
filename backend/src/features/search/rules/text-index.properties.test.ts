import fc from "fast-check"
import { expect, it } from "vitest"
import type { TextDocument } from "./text-document"
import { TextIndex } from "./text-index"
import { Vocabulary } from "./vocabulary"

const RUNS = { seed: 88, numRuns: 60 }
const LONG_WORDS = ["noodles", "sesame", "tamarind", "coconut", "jasmine", "vinegar"]
const WORDS = [
  ...LONG_WORDS,
  "tea",
  "pea",
  "phở",
  "500g",
  "醬油",
  "香米",
  "라면",
  "ラーメン",
  "น้ำปลา",
]

const vocabulary = new Vocabulary([
  { thing: "noodles", kindOf: "", names: {} },
  { thing: "ramen", kindOf: "noodles", names: { japanese: ["ラーメン"], korean: ["라면"] } },
  { thing: "tea", kindOf: "", names: { vietnamese: ["trà"] } },
  { thing: "jasmine tea", kindOf: "tea", names: {} },
  { thing: "fish sauce", kindOf: "", names: { thai: ["น้ำปลา"] } },
])

const phrase = fc
  .array(fc.constantFrom(...WORDS), { minLength: 1, maxLength: 4 })
  .map((words) => words.join(" "))
const id = fc.constantFrom(..."abcdefgh")
const document = fc.record({ id, name: phrase, brand: phrase, description: phrase })
const documents = fc.uniqueArray(document, { selector: (each) => each.id, minLength: 1 })

function indexOf(all: Iterable<TextDocument>) {
  const index = new TextIndex(() => vocabulary)
  for (const each of all) index.put(each)
  return index
}

it("answers after any edits as a fresh index would", () => {
  const edits = fc.array(fc.oneof(document, id), { maxLength: 25, size: "max" })
  fc.assert(
    fc.property(edits, phrase, (changes, query) => {
      const index = new TextIndex(() => vocabulary)
      const current = new Map<string, TextDocument>()
      for (const change of changes) {
        if (typeof change === "string") {
          index.remove(change)
          current.delete(change)
        } else {
          index.put(change)
          current.set(change.id, change)
        }
        index.search(query)
      }
      const fresh = indexOf([...current.values()].reverse())
      for (const typed of [query, query.slice(1)]) {
        expect(index.search(typed)).toEqual(fresh.search(typed))
      }
    }),
    RUNS,
  )
})

it("puts a document with exactly the name first", () => {
  fc.assert(
    fc.property(documents, (all) => {
      const [first] = indexOf(all).search(all[0].name).ids
      expect(all.find((each) => each.id === first)?.name).toBe(all[0].name)
    }),
    RUNS,
  )
})

it("survives any one slip in a long word", () => {
  const index = indexOf(WORDS.map((name) => ({ id: name, name })))
  const letter = fc.constantFrom(..."abcdefghijklmnopqrstuvwxyz")
  fc.assert(
    fc.property(fc.constantFrom(...LONG_WORDS), fc.nat(), letter, (word, place, wrong) => {
      const [start, rest] = [word.slice(0, place % word.length), word.slice(place % word.length)]
      const swapped = rest.slice(1, 2) + rest[0] + rest.slice(2)
      for (const end of [wrong + rest, rest.slice(1), wrong + rest.slice(1), swapped]) {
        expect(index.search(start + end).ids[0]).toBe(word)
      }
    }),
    RUNS,
  )
})

it("shows the results of the query that it says it used", () => {
  fc.assert(
    fc.property(documents, phrase, (all, query) => {
      const index = indexOf(all)
      const { ids, correctedQuery } = index.search(`x${query}`)
      if (correctedQuery)
        expect(index.search(correctedQuery)).toMatchObject({ ids, correctedQuery: null })
    }),
    RUNS,
  )
})

it("takes any text as a name, a synonym or a query", () => {
  const scripts = fc.constantFrom(..."a1 .'%ー々ゝっンｶﾞ米𠮷ㄱ힣값ำ่\ud83c\u200d")
  const text = fc.oneof(fc.string({ unit: "binary" }), fc.string({ unit: scripts }))
  fc.assert(
    fc.property(text, text, (name, query) => {
      const index = indexOf([{ id: "a", name: `tofu ${name}`, nativeName: name }])
      index.setSynonyms([[name, query]])
      expect(index.search(query).ids.length).toBeLessThanOrEqual(1)
      expect(index.search(`tofu ${name}`).ids).toEqual(["a"])
    }),
    RUNS,
  )
})
