import { expect, it } from "vitest"
import { awaitsPostcode, offerOf, unitsToDrop } from "./offer"

const courier = {
  ...{ id: "courier", kind: "courier", chargePence: 499, ruledOut: null, needsPostcode: false },
  ...{ availableFromPence: null, maxGrams: null },
}
const collection = { ...courier, id: "collection", kind: "collection" }

it("offers only collection in an area that the shop does not serve", () => {
  const area = { name: "Jersey", surchargePence: null }
  const cart = { deliveryChoices: [courier, collection], area }
  const { choices, chosen } = offerOf({ ...cart, deliveryId: "courier" })
  expect([choices[0].ruledOut.reason, chosen]).toEqual(["does not reach Jersey", undefined])
  expect(offerOf({ ...cart, deliveryId: "collection" }).chosen).toBe(collection)
})

it("asks for a postcode only where one could help", () => {
  const van = { ...courier, chargePence: null, needsPostcode: true }
  expect(awaitsPostcode({ choices: [van] })).toBe(true)
  expect(awaitsPostcode({ choices: [{ ...van, ruledOut: { drop: [] } }] })).toBe(false)
})

it.each([
  ["nothing else stands in the way", {}, 2],
  ["what is left reaches its minimum", { availableFromPence: 4000 }, 2],
  ["what is left falls short of its minimum", { availableFromPence: 4001 }, 0],
  ["what is left is too heavy", { maxGrams: 3999 }, 0],
  ["it may not reach the shopper", { needsPostcode: true }, 0],
])("counts the items to drop when %s", (_, terms, units) => {
  const lines = [{ packId: "tofu", quantity: 3, pricePence: 500, grams: 500 }]
  const cart = { lines, goodsPence: 5000, parcel: { grams: 5000 } }
  const ruledOut = { drop: [{ packId: "tofu", keep: 1 }] }
  expect(unitsToDrop(cart, { ...courier, ruledOut, ...terms })).toBe(units)
})
