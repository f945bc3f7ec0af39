import { expect, it } from "vitest"
import {
  type DeliveryPrice,
  deliveryPriceAt,
  readDeliveryDays,
  toDeliveryPrice,
  toTerms,
} from "./delivery-option"

function price(pounds: number, conditions: Record<string, number> = {}, includesVat = true) {
  const rules = Object.entries(conditions).map(([operator, pounds]) => ({ operator, pounds }))
  return toDeliveryPrice({ pounds, includesVat }, rules)
}

function option(time: string, ...prices: DeliveryPrice[]) {
  return {
    id: "option",
    name: "Delivery",
    time,
    active: true,
    collection: false,
    typeId: null,
    profileId: null,
    prices,
  }
}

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

it.each([
  ["3-5 working days", { least: 3, most: 5 }],
  ["2 to 4 business days", { least: 2, most: 4 }],
  ["2 days", { least: 2, most: 2 }],
  ["3–5", { least: 3, most: 5 }],
  ["Next day", { least: 1, most: 1 }],
  ["1-2 weeks", null],
  ["Collect after 12:30", null],
  ["", null],
])("reads the days in %j", (time, days) => {
  expect(readDeliveryDays(time)).toEqual(days)
})
