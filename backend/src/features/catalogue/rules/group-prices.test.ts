import { expect, test } from "vitest"
import { memberPrices } from "./group-prices"

const priced = (pounds: number, regular = pounds) => ({
  price: { pounds, includesVat: true },
  regularPrice: { pounds: regular, includesVat: true },
})
const byGroup = { trade: priced(8), staff: priced(7), dear: priced(11) }

test.each([
  ["no group of theirs has a price", priced(10), ["other"], 10],
  ["two of their groups do", priced(10), ["trade", "staff"], 7],
  ["their group's is dearer than the ordinary price", priced(10), ["dear"], 11],
  ["a sale for everyone is cheaper", priced(6, 10), ["trade"], 6],
  ["a sale for everyone is dearer", priced(9, 10), ["trade"], 8],
])("a member's price when %s", (_case, anyone, groups, pounds) => {
  expect(memberPrices(anyone, byGroup, groups).price.pounds).toBe(pounds)
})
