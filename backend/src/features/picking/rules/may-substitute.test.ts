import { expect, test } from "vitest"
import { emptyLabel } from "#contracts/labels/food-label"
import { isFarMore, packsInPlaceOf } from "#contracts/picking/rules"
import { packsForOne, whyNoSubstitute } from "./may-substitute"

const goods = ({ sesame = "unknown", dietary = [], ...more } = {}) => ({
  label: { allergens: { ...emptyLabel().allergens, sesame }, dietary },
  ...{ ageRestricted: false, temperature: "ambient", ...more },
})

test("a substitute's allergens are no worse, in the order free, may contain, unknown, contains", () => {
  const states = ["free", "mayContain", "unknown", "contains"]
  const allowed = states.map((ordered) =>
    states.filter((sesame) => !whyNoSubstitute(goods({ sesame: ordered }), goods({ sesame }))),
  )
  expect(allowed).toEqual([1, 2, 3, 4].map((count) => states.slice(0, count)))
})

test.each([
  [{}, { ageRestricted: true }, /age-restricted/],
  [{}, { temperature: "frozen" }, /frozen/],
  [{}, { label: null }, /Only one of the two is food/],
  [{ dietary: ["halal"] }, {}, /not marked halal/],
])("%j may not be swapped for %j", (ordered, offered, why) => {
  expect(whyNoSubstitute(goods(ordered), goods(offered))).toMatch(why)
})

test("what asks less of the shopper may stand in", () => {
  const ordered = goods({ ageRestricted: true, temperature: "chilled", dietary: ["vegetarian"] })
  expect(whyNoSubstitute(ordered, goods({ dietary: ["vegan"] }))).toBeNull()
})

test("smaller packs make up the size that was ordered", () => {
  expect(["500 ml", "2 l", "Large"].map((size) => packsForOne("1 l", size))).toEqual([2, 0.5, 1])
})

test("a substitute comes to about the amount that was ordered", () => {
  const forFour = (ordered, offered) => {
    const perUnit = packsForOne(ordered, offered)
    const packs = packsInPlaceOf(4, perUnit)
    return [packs, isFarMore(packs, 4, perUnit)]
  }
  expect(forFour("400 g", "500 g")).toEqual([4, false])
  expect(forFour("330 ml", "1 l")).toEqual([1, false])
  expect(forFour("1 l", "500 ml")).toEqual([8, false])
  expect(forFour("120 g", "12 x 120 g")).toEqual([1, true])
})
