import fc from "fast-check"
import { expect, it } from "vitest"
import { z } from "zod"
import type { RefusalBody } from "#contracts/common/refusal"
import { mergeEdit } from "./merge-edit"
import type { Refusal } from "./refusal"

const anything = z.looseObject({}).transform(({ base: _base, choices: _choices, ...rest }) => rest)

function save(base: object, mine: object, theirs: object, choices = {}) {
  return mergeEdit(anything, { ...mine, base, choices }, theirs)
}

function refusalOf(attempt: () => unknown): RefusalBody | null {
  try {
    attempt()
    return null
  } catch (error) {
    return (error as Refusal).body
  }
}

function choosing(refusal: RefusalBody | null, side: string) {
  return Object.fromEntries((refusal?.clashes ?? []).map(({ id }) => [id, side]))
}

it("saves every field of a caller that sends no base", () => {
  expect(mergeEdit(anything, { price: 1 }, { price: 2, name: "Tea" })).toEqual({ price: 1 })
})

it.each([
  ["both add", "ab", "abx", "aby", "abxy"],
  ["one removes and one adds", "abc", "ac", "abcy", "acy"],
  ["one replaces and one adds", "abc", "axc", "yabc", "yaxc"],
  ["each replaces another entry", "ab", "ax", "yb", "yx"],
  ["they replace entries by turns", "abcd", "axcz", "wbyd", "wxyz"],
  ["one reorders and one adds", "abc", "cab", "abyc", "caby"],
  ["one removes and one reorders", "abc", "ab", "cba", "ba"],
  ["both replace the same entry", "abc", "axc", "ayc", null],
  ["both reorder", "abc", "bac", "acb", null],
  ["entries cannot be told apart", "aa", "aax", "aay", null],
])("merges a list where %s", (_, base, mine, theirs, merged) => {
  const attempt = () => save({ list: [...base] }, { list: [...mine] }, { list: [...theirs] })
  if (merged) expect(attempt()).toEqual({ list: [...merged] })
  else expect(refusalOf(attempt)).toMatchObject({ code: "changed" })
})

const text = (letters: string) => ({ text: [...letters].join("\n\n") })

it.each([
  ["each adds in another place", "ab", "axb", "aby", "axby"],
  ["each rewrites another part", "abc", "xbc", "aby", "xby"],
  ["one removes and one adds, among twins", "a-b-c", "-b-c", "a-b-cy", "-b-cy"],
  ["one moves and one adds", "abcd", "bacd", "abcdy", "bacdy"],
])("merges paragraphs where %s, and again", (_, base, mine, theirs, merged) => {
  for (const stored of [theirs, merged])
    expect(save(text(base), text(mine), text(stored))).toEqual(text(merged))
})

it.each([
  ["both add in one place", "abcx", "zabcy", "y", "zabcx", "zabcy"],
  ["both rewrite one", "wabx", "abyz", "y\n\nz", "wabx", "wabyz"],
  ["one rewrites what the other removed", "axc", "acz", "(removed)", "axcz", "acz"],
])("asks only about that passage where %s", (_, mine, theirs, shown, withMine, withTheirs) => {
  const attempt = (choices = {}) => save(text("abc"), text(mine), text(theirs), choices)
  const refusal = refusalOf(attempt)
  expect(refusal?.clashes).toMatchObject([{ label: "Part of Text", theirs: shown }])
  expect(attempt(choosing(refusal, "mine"))).toEqual(text(withMine))
  expect(attempt(choosing(refusal, "theirs"))).toEqual(text(withTheirs))
})

it("loses no new paragraph unasked", () => {
  const letters = fc.string({ unit: fc.constantFrom(..."abcdefgh"), minLength: 1 })
  fc.assert(
    fc.property(letters, letters, letters, (base, mine, theirs) => {
      const attempt = () => save(text(base), text(mine), text(theirs))
      if (refusalOf(attempt)) return
      for (const added of [...mine, ...theirs].filter((letter) => !base.includes(letter)))
        expect(attempt().text).toContain(added)
    }),
    { seed: 55, numRuns: 1000 },
  )
})

it("names the field and shows their value, and a choice lapses when that changes again", () => {
  const areas = (surchargePence: number) => ({ areas: [{ name: "Skye", surchargePence }] })
  const refusal = refusalOf(() => save(areas(100), areas(200), areas(300)))
  expect(refusal).toMatchObject({
    message: "Changed since you opened this form: Surcharge (Skye).",
    fields: { "areas.0.surchargePence": expect.any(String) },
    clashes: [{ label: "Surcharge (Skye)", theirs: "£3.00" }],
  })
  const mine = choosing(refusal, "mine")
  expect(save(areas(100), areas(200), areas(300), mine)).toEqual(areas(200))
  expect(refusalOf(() => save(areas(100), areas(200), areas(400), mine))).not.toBeNull()
  expect(refusalOf(() => save(areas(100), areas(200), { areas: [] }))).toMatchObject({
    clashes: [{ theirs: "(removed)" }],
  })
})

it("knows a repeat whose value was tidied as it was stored", () => {
  const schema = z.object({ name: z.string().trim() })
  const body = { name: "Tea ", base: { name: "" } }
  expect(mergeEdit(schema, body, { name: "Tea" })).toEqual({ name: "Tea" })
})

const small = fc.nat(2)
const entries = fc.uniqueArray(fc.record({ id: fc.nat(3), price: small, size: small }), {
  selector: ({ id }) => id,
})
const record = fc.record({ name: small, social: fc.record({ x: small }), packs: entries })

/** Each value by its place, with an entry's own presence as one more. */
function leaves({ name, social, packs }): Map<string, unknown> {
  const ofPacks = packs.flatMap(({ id, ...fields }: Record<string, number>) =>
    Object.entries({ ...fields, present: true }).map(([key, value]) => [`${id}.${key}`, value]),
  )
  return new Map([["name", name], ["x", social.x], ...ofPacks])
}

it("loses nobody's change unasked, and a repeat changes nothing", () => {
  fc.assert(
    fc.property(record, record, record, fc.constantFrom("mine", "theirs"), (...drawn) => {
      const [base, mine, theirs] = JSON.parse(JSON.stringify(drawn))
      expect(save(base, base, theirs)).toEqual(theirs)
      expect(save(base, mine, base)).toEqual(mine)
      const refusal = refusalOf(() => save(base, mine, theirs))
      const merged = save(base, mine, theirs, choosing(refusal, drawn[3]))
      if (refusal) return

      const [was, typed, stored, saved] = [base, mine, theirs, merged].map(leaves)
      for (const place of new Set([...was.keys(), ...typed.keys(), ...stored.keys()])) {
        const changed = [typed, stored].filter((side) => side.get(place) !== was.get(place))
        for (const side of changed.length ? changed : [was])
          expect(saved.get(place)).toBe(side.get(place))
      }
      expect(leaves(save(base, mine, merged))).toEqual(saved)
    }),
    { seed: 55, numRuns: 1000 },
  )
})
