import { expect, it } from "vitest"
import { formatUnitPrice } from "#contracts/common/money"
import type { PriceTier } from "./deals"
import { type Entry, toEntry, toMemberEntry } from "./entry"
import { NOW, product, THREE_FOR_TWO } from "./test-rig"

const priced = (pounds: number) => ({
  price: { pounds, includesVat: true },
  regularPrice: { pounds, includesVat: true },
})
const tier = (from: number, pounds: number): PriceTier => ({ from, ...priced(pounds) })
const entryOf = (parts: Parameters<typeof product>[1]): Entry => toEntry(product("p", parts), NOW)
const shown = ({ card }: Entry): string[] =>
  card.pack.deals.map(({ terms, unitPrice }) => `${terms} ${formatUnitPrice(unitPrice)}`.trim())

it.each([
  [{ pounds: 2.4 }, "3 for £4.80 £3.20/kg"],
  [{ pounds: 0.79, title: "1.5 l" }, "3 for £1.58 35.1p/litre"],
  [{ pounds: 0.79, title: "400 g", drainedWeight: "240" }, "3 for £1.58 £2.19/kg drained"],
  [{ pounds: 1.8, was: 2.4 }, "3 for £3.60 £2.40/kg"],
  [{ pounds: 2, includesVat: false, title: "Large" }, "3 for £4.80"],
])("gives three for two on %j its own unit price", (pack, deal) => {
  expect(shown(entryOf({ multiBuy: THREE_FOR_TWO, pack }))).toEqual([deal])
})

it("gives a multi-buy's cap, and counts the price that its quantity earns", () => {
  const multiBuy = { ...THREE_FOR_TWO, maxQuantity: 1 }
  expect(shown(entryOf({ multiBuy, pack: { tiers: [tier(3, 2.1)] } }))).toEqual([
    "3 for £4.20, once per order £2.80/kg",
    "£2.10 each for 3 or more £4.20/kg",
  ])
})

it("says which quantities earn each price", () => {
  const tiers = [tier(2, 2.4), tier(3, 2), tier(4, 1.5), tier(6, 1.5), tier(9, 2.4)]
  expect(shown(entryOf({ pack: { tiers } }))).toEqual([
    "£2.00 each for 3 £4.00/kg",
    "£1.50 each for 4 to 8 £3.00/kg",
  ])
})

it("offers no price for more than can be bought", () => {
  const tiers = [tier(10, 2)]
  expect(shown(entryOf({ pack: { tiers, stock: 10 } }))).toHaveLength(1)
  expect(shown(entryOf({ pack: { tiers, stock: 9 } }))).toEqual([])
  expect(shown(entryOf({ pack: { tiers }, metadata: { order_limit: 9 } }))).toEqual([])
})

it("shows a group's price for a quantity only to its members", () => {
  const tiers = [{ ...tier(5, 2.4), groupPrices: { trade: priced(1) } }]
  const entry = entryOf({ pack: { tiers, groupPrices: { trade: priced(2.4) } } })
  expect(shown(entry)).toEqual([])
  expect(shown(toMemberEntry(entry, ["trade"]))).toEqual(["£1.00 each for 5 or more £2.00/kg"])
})
