import { expect, it } from "vitest"
import { briefCharge, chargeNotes } from "./charge-notes"
import { optionWith, price, weekly } from "./test-rig"

type Price = [pounds: number, conditions?: Record<string, number>, includesVat?: boolean]

const option = (...prices: Price[]) => optionWith({ prices: prices.map((each) => price(...each)) })

const standard = option([4.99], [0, { gte: 60 }])
const express = option([7.99])
const free = option([0, { gte: 50 }])
const collection = { ...option([0]), kind: "collection" as const }
const van = optionWith({
  kind: "van",
  districts: "LS1-17",
  minimumPence: 1500,
  prices: [price(3), price(0, { gte: 40 })],
  slots: [weekly(1, { pricePence: 200 }), weekly(2)],
})
const AMBIENT = { isWaived: false, isCold: false }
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
  ["Delivery £7.99", [express, van]],
  ["Local delivery from £2.00 (minimum order £15), free over £40", [van]],
  ["Collection only: free", [collection]],
  ["We are not delivering at the moment", []],
])("says %s", (line, options) => {
  expect(briefCharge({ options, areas: [area(900, true)], vatRate: 20 })).toBe(line)
})

it("tells of surcharges and collection, and of a product that travels free", () => {
  const terms = { options: [standard, collection], areas: [area(500), area(800)], vatRate: 20 }
  const rest = ["Some postcodes cost up to £8.00 more.", "Collection free."]
  expect(briefCharge(terms)).toBe("Delivery £4.99, free over £60. Some postcodes cost more")
  expect(chargeNotes(terms, AMBIENT)).toEqual(["Delivery £4.99, free over £60.", ...rest])
  expect(chargeNotes(terms, { ...AMBIENT, isWaived: true })).toEqual([
    "Delivery free with this product in your order.",
    ...rest,
  ])
  expect(chargeNotes({ ...terms, options: [] }, { ...AMBIENT, isWaived: true })).toEqual([
    "We are not delivering this at the moment.",
  ])
})

it("tells of the van, of heavy orders, and of cold packing beside cold goods alone", () => {
  const weightBands = [{ overGrams: 10_000, extraPence: 300 }]
  const terms = {
    options: [{ ...express, coldPackPence: 250, weightBands }, van],
    areas: [],
    vatRate: 20,
  }
  expect(chargeNotes(terms, { ...AMBIENT, isCold: true })).toEqual([
    "Delivery £7.99.",
    "Local delivery from £2.00 (minimum order £15), free over £40.",
    "Cold packing adds up to £2.50 to an order.",
    "Orders over 10 kg can cost more.",
  ])
  expect(chargeNotes(terms, AMBIENT).join()).not.toContain("Cold")
})

it("does not give cold goods a price that they cannot have", () => {
  const terms = (...options) => ({ options, areas: [], vatRate: 20 })
  expect(briefCharge(terms(standard, express), [terms(express)])).toBe(
    "Delivery £4.99, free over £60, except cold goods",
  )
  expect(briefCharge(terms(express), [terms(express)])).toBe("Delivery £7.99")
})
