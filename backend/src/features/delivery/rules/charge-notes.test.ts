import { expect, it } from "vitest"
import { briefCharge, chargeNotes } from "./charge-notes"
import { type DeliveryOption, toDeliveryPrice } from "./delivery-option"

type Price = [pounds: number, conditions?: Record<string, number>, includesVat?: boolean]

function option(...prices: Price[]): DeliveryOption {
  return {
    ...{ id: "option", name: "Delivery", time: "", active: true, collection: false },
    ...{ typeId: null, profileId: null },
    prices: prices.map(([pounds, conditions = {}, includesVat = true]) =>
      toDeliveryPrice(
        { pounds, includesVat },
        Object.entries(conditions).map(([operator, pounds]) => ({ operator, pounds })),
      ),
    ),
  }
}

const standard = option([4.99], [0, { gte: 60 }])
const express = option([7.99])
const free = option([0, { gte: 50 }])
const collection = { ...option([0]), collection: true }
const area = (surchargePence: number, excluded = false) => ({
  name: "Area",
  districts: "BT",
  surchargePence,
  excluded,
})

it.each([
  ["Delivery £4.99, free over £50", [express, standard, free]],
  ["Delivery £4.99, free over £60", [standard, collection]],
  ["Delivery £7.99", [express]],
  ["Delivery £6.00", [option([5, {}, false])]],
  ["Delivery free", [express, option([0])]],
  ["Delivery free (minimum order £50)", [free]],
  ["Delivery £5.00, £2.50 over £30, free over £50", [option([5], [2.5, { gt: 30 }]), free]],
  ["Delivery £2.00, £7.99 over £10", [option([2, { lte: 10 }]), express]],
  ["Delivery £2.00, not offered over £10", [option([2, { lte: 10 }])]],
  ["Collection only: free", [collection]],
  ["We are not delivering at the moment", []],
])("says %s", (line, options) => {
  expect(briefCharge({ options, areas: [area(900, true)], vatRate: 20 })).toBe(line)
})

it("tells of surcharges and collection, and of a product that travels free", () => {
  const terms = { options: [standard, collection], areas: [area(500), area(800)], vatRate: 20 }
  const rest = ["Some postcodes cost up to £8.00 more.", "Collection free."]
  expect(briefCharge(terms)).toBe("Delivery £4.99, free over £60. Some postcodes cost more")
  expect(chargeNotes(terms, false)).toEqual(["Delivery £4.99, free over £60.", ...rest])
  expect(chargeNotes(terms, true)).toEqual([
    "Delivery free with this product in your order.",
    ...rest,
  ])
  expect(chargeNotes({ ...terms, options: [] }, true)).toEqual([
    "We are not delivering this at the moment.",
  ])
})
