import { expect, it } from "vitest"
import { readVocabularyRows } from "./read-vocabulary"
import { type Language, LANGUAGES, Vocabulary } from "./rules/vocabulary"
import { toTexts } from "./rules/words"

const rows = readVocabularyRows(".")

const SCRIPTS: Record<Language, RegExp> = {
  english: /^[a-z\d' -]+$/,
  mandarin: /\p{sc=Han}/u,
  cantonese: /\p{sc=Han}/u,
  japanese: /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u,
  korean: /\p{sc=Hangul}/u,
  thai: /\p{sc=Thai}/u,
  vietnamese: /^[\p{sc=Latin}\d -]+$/u,
  hindi: /^(?:[\p{sc=Devanagari} -]+|[a-z -]+)$/u,
}

it("lists several hundred things, each once and under a broader thing that exists", () => {
  expect(rows.length).toBeGreaterThan(600)
  expect(() => new Vocabulary(rows)).not.toThrow()
})

it.each(LANGUAGES)("writes %s in its own script", (language) => {
  const names = rows.flatMap((row) => row.names[language] ?? [])
  expect(names.length).toBeGreaterThan(300)
  expect(names.filter((name) => !SCRIPTS[language].test(name) || name !== name.trim())).toEqual([])
})

it("gives a name to two things only where it has two meanings", () => {
  const things = new Map<string, Set<string>>()
  for (const { thing, names } of rows) {
    // Vietnamese names are told apart by accents, which indexing drops.
    const texts = [thing, ...Object.values({ ...names, vietnamese: [] }).flat()]
    for (const key of [
      ...texts.map((name) => toTexts(name).join("")),
      ...(names.vietnamese ?? []).map((name) => `vi ${name}`),
    ])
      things.set(key, (things.get(key) ?? new Set<string>()).add(thing))
  }
  const shared = [...things].filter(([, named]) => named.size > 1).map(([name]) => name)
  expect(shared.sort()).toEqual(["facemasks", "mince", "nimbu", "नींबू", "白酒", "鸡精"])
})

it.each([
  [
    [
      ["rice", ""],
      ["rice", ""],
    ],
    'lists "rice" twice',
  ],
  [[["rice", "grain"]], 'a kind of "grain", which it does not list'],
  [
    [
      ["rice", "grain"],
      ["grain", "rice"],
    ],
    "a kind of itself",
  ],
])("names the fault in %j", (faulty, message) => {
  const written = faulty.map(([thing = "", kindOf = ""]) => ({ thing, kindOf, names: {} }))
  expect(() => new Vocabulary(written)).toThrow(message)
})
