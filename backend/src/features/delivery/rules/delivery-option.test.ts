import { expect, it } from "vitest"
import { DEFAULT_PLAN } from "#contracts/delivery/plan"
import { soldDeliverySchema } from "#contracts/delivery/stored"
import { daysNamedIn } from "#contracts/delivery/wording"
import {
  type DeliveryPrice,
  deliveryPriceAt,
  toOption,
  toSoldDelivery,
  toTerms,
} from "./delivery-option"
import { toMetadata } from "./delivery-row"
import { optionWith, price } from "./test-rig"

const option = (time: string, ...prices: DeliveryPrice[]) =>
  optionWith({ time, days: daysNamedIn(time), prices })

const standard = option("3-5 working days", price(4.99), price(0, { gte: 60 }))
const express = option("Next working day if ordered before 2pm", price(7.99))
const free = option("4-6 days", price(0, { gte: 50 }))

it.each([
  [4999, [4.99, 7.99, undefined]],
  [5000, [4.99, 7.99, 0]],
  [5999, [4.99, 7.99, 0]],
  [6000, [0, 7.99, 0]],
])("prices Standard, Express and Free for %ip of goods", (goodsPence, pounds) => {
  const prices = [standard, express, free].map((each) => deliveryPriceAt(each, goodsPence)?.pounds)
  expect(prices).toEqual(pounds)
})

it("prefers a conditional price even when dearer, within its strict bounds", () => {
  const smallOrders = option("", price(3), price(6, { gt: 5, lt: 10 }))
  const prices = [500, 501, 999, 1000].map((pence) => deliveryPriceAt(smallOrders, pence)?.pounds)
  expect(prices).toEqual([3, 6, 6, 3])
})

it("advertises the prices and thresholds that it charges", () => {
  expect([standard, express, free].map((each) => toTerms(each, 20))).toMatchObject([
    { pricePence: 499, availableFromPence: null, freeFromPence: 6000, nextDay: false },
    { pricePence: 799, availableFromPence: null, freeFromPence: null, nextDay: true },
    { pricePence: 0, availableFromPence: 5000, freeFromPence: 5000, nextDay: false },
  ])
})

it("adds VAT to a price entered without it", () => {
  expect(toTerms(option("", price(5, {}, false)), 20).pricePence).toBe(600)
})

it("sells nothing below a minimum order, and waives a slot's price only from the threshold", () => {
  const van = { ...standard, minimumPence: 1500 }
  const prices = [1499, 1500, 6000].map((pence) => deliveryPriceAt(van, pence, 650)?.pounds)
  expect(prices).toEqual([undefined, 6.5, 0])
  expect(deliveryPriceAt(option("", price(0)), 100, 150)?.pounds).toBe(1.5)
  expect(toTerms(van, 20)).toMatchObject({ availableFromPence: 1500, freeFromPence: 6000 })
})

const stored = (name: string, time: string, plan: unknown = null, isSpecial = false) =>
  toOption({
    ...{ id: "option", name, time, plan, isSpecial, active: true, collection: false, prices: [] },
    ...{ typeId: null, profileId: null, demoPostcode: null },
    zones: [{ type: "country", country: "gb", province: null, city: null, postcodes: null }],
  })

it("gives an option with no plan the days of its wording, and otherwise the defaults", () => {
  expect(stored("Standard Delivery", "3-5 working days")).toMatchObject({
    ...DEFAULT_PLAN,
    days: { least: 3, most: 5 },
  })
  expect(stored("Leeds LS1-LS17 only", "Same day")).toMatchObject({ districts: "LS1-LS17" })
})

it("lets an option of the owner's own shipping profile carry cold goods, if it ever can in time", () => {
  const carries = (time: string) => toTerms(stored("Iced", time, null, true), 20).carries.length
  expect([carries("1-2 days"), carries("3-5 days")]).toEqual([3, 1])
})

it("keeps a saved plan until its wording is changed elsewhere", () => {
  const { plan } = toMetadata(
    optionWith({ name: "Quick", time: "Tomorrow", days: { least: 1, most: 1 }, cutOff: "11:00" }),
  )
  expect(stored("Quick", "Tomorrow", plan)).toMatchObject({ days: { most: 1 }, cutOff: "11:00" })
  expect(stored("Quick", "2-3 days", plan)).toMatchObject({ days: { most: 3 }, cutOff: "11:00" })
})

it("reads an older sale's delivery, and reads its own reading back", () => {
  const older = soldDeliverySchema.parse({ name: "Collect", time: "2 days", collection: true })
  expect(older).toMatchObject({
    kind: "collection",
    timing: { days: { most: 2 }, cutOff: "14:00" },
  })
  for (const sold of [older, toSoldDelivery(express)])
    expect(soldDeliverySchema.parse(sold)).toEqual(sold)
})
