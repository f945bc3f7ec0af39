import { expect, it } from "vitest"
import { parcelFor } from "./parcel"

function packs(
  quantity: number,
  weightGrams: number | null,
  boxCm: (number | null)[],
  title = "Jar",
) {
  return { quantity, variant: { title, weightGrams, boxCm } }
}

it("adds up the weights", () => {
  expect(parcelFor([packs(3, 250, [5, 5, 10]), packs(1, 1000, [20, 10, 5])])).toEqual({
    grams: 1750,
    weighed: true,
    box: { name: "Small", cm: [30, 20, 15], count: 1 },
  })
})

it("falls back on the contents, and says that it did", () => {
  const lines = [packs(2, null, [], "4 x 100 g"), packs(1, null, [], "Wok"), packs(1, 50, [])]
  expect(parcelFor(lines)).toMatchObject({ grams: 850, weighed: false })
})

it.each([
  ["a pack that fits when turned", packs(1, 100, [5, 10, 29]), "Small", 1],
  ["a long pack", packs(1, 100, [5, 45, 5]), "Large", 1],
  ["a heavy pack", packs(1, 10_000, [25, 15, 10]), "Medium", 1],
  ["many light packs", packs(8, 50, [10, 10, 10]), "Medium", 1],
  ["more than one box can carry", packs(5, 10_000, [25, 15, 10]), "Large", 3],
  ["one sack, which cannot be split", packs(1, 25_000, [60, 40, 15]), "Large", 1],
])("boxes %s", (_what, line, name, count) => {
  expect(parcelFor([line]).box).toMatchObject({ name, count })
})

it.each([[[]], [[10, 10]], [[10, null, 10]], [[100, 5, 5]]])(
  "names no box when a pack measures %j",
  (cm) => {
    expect(parcelFor([packs(1, 100, [5, 5, 5]), packs(1, 100, cm)]).box).toBeNull()
  },
)

it("names no box for an empty cart", () => {
  expect(parcelFor([])).toMatchObject({ grams: 0, box: null })
})
