import { expect, it } from "vitest"
import { bodyFault, queryFault } from "./request-shape"

const nested = (depth: number) => JSON.parse("[".repeat(depth) + "]".repeat(depth))
const list = (name: string, length: number) =>
  Object.fromEntries(Array.from({ length }, (_, index) => [`${name}[${index}]`, "x"]))

it.each([
  list("id", 1000),
  { q: "constructor [123456]" },
  { fields: "+metadata,*variants.prices,-items.detail", order: "-created_at" },
  { "$and[0][created_at][$gte]": "2026-01-01" },
])("lets an ordinary query through (%#)", (query) => {
  expect(queryFault(query)).toBeNull()
})

it.each([
  [{ "a[1001]": "1" }, "index of 1000"],
  [{ "a[b][100000000][c]": "1" }, "index of 1000"],
  [list("a[1000][1000]", 999), "too long"],
  [{ fields: "id,__proto__.polluted" }, "__proto__"],
  [{ fields: ["id", " *toString.call"] }, "toString"],
  [{ "fields[]": "+constructor.prototype.x" }, "constructor"],
  [{ order: "-__proto__.x" }, "__proto__"],
  [{ "metadata.__proto__.x": "1" }, "__proto__"],
  [{ "metadata[constructor][x]": "1" }, "constructor"],
  [{ fields: Array(13).fill("variants").join(".") }, "12 steps"],
])("refuses a harmful query (%#)", (query, words) => {
  expect(queryFault(query)).toContain(words)
})

it("takes a body 20 deep, and refuses a deeper one without walking it", () => {
  expect(bodyFault(nested(20))).toBeNull()
  expect([21, 50_000].map((depth) => bodyFault(nested(depth)))).toEqual(
    Array(2).fill("A request can be nested 20 levels deep at most"),
  )
})

it.each([
  ['{"metadata": {"constructor": "A word", "a.b": 1}, "note": "__proto__"}', false],
  ['{"metadata": {"__proto__": {"x": 1}}}', true],
  ['[{"constructor": {"prototype": {"x": 1}}}]', true],
  ['{"filters": {"toString.call": 1}}', true],
])("%s is refused: %s", (text, refused) => {
  expect(bodyFault(JSON.parse(text)) !== null).toBe(refused)
})
