import fc from "fast-check"
import { expect, test } from "vitest"
import type { AuditValues } from "#contracts/audit/entry"
import { headingOf } from "./heading"
import { orderMention } from "./ids"
import { readableChanges } from "./readable-changes"
import { titleOf } from "./titles"
import { changes, loggable } from "./values"

const PACK = `variant_${"0".repeat(26)}`

function read(table: string, before: AuditValues | null, after: AuditValues) {
  const [oldValues, newValues] = before ? changes(before, after) : [null, after]
  return readableChanges(
    { table, recordId: "points", oldValues, newValues },
    { [PACK]: "Miso, 1 kg" },
  ).map(({ field, was, is }) => `${field}: ${was} → ${is}`)
}

test.each(["42", "#42", "00000042", "#00000042", "Order # 042", "＃４２"])(
  "%s is order 42",
  (typed) => expect(orderMention(typed)).toBe("#42"),
)

test.each(["5012345678900", "42 g", "#"])("%s is no order", (typed) =>
  expect(orderMention(typed)).toBeNull(),
)

test.each([
  ["update_product_category", "Changed category"],
  ["delete_product_variant", "Deleted pack"],
  ["hide_forum_post", "Hid forum post"],
  ["revoke_api_key", "Revoked API key"],
  ["mark_repaid_order", "Pressed “Mark as repaid” on order"],
])("%s reads as %s", (action, title) => expect(titleOf(action, [])).toBe(title))

test("a pack that is renamed and repriced shows only that", () => {
  const pack = { id: PACK, sku: "MISO", title: "1kg", prices: [4] }
  const renamed = { ...pack, title: "1 kg", prices: [4.5] }
  expect(read("product", { variants: { "1kg": pack } }, { variants: { "1 kg": renamed } })).toEqual(
    ["1 kg › Name: 1kg → 1 kg", "1 kg › Price: £4.00 → £4.50"],
  )
})

test("a request is read without its form's own fields", () => {
  const request = { key: "k", creditedBefore: 0, slotId: "2027-01-04T10:00-12:00", method: "till" }
  expect(read("order", null, { ...request, lines: [{ packId: PACK, pence: 250 }] })).toEqual([
    expect.stringMatching(/^Slot: null → Mon.* 10am/),
    "Method: null → Card in the shop",
    "Lines: null → Miso, 1 kg, Amount: £2.50",
  ])
})

test("a setting's fields stand without its name", () => {
  expect(
    read("shop_setting", { points: { worthPence: 1 } }, { points: { worthPence: 2 } }),
  ).toEqual(["Worth: £0.01 → £0.02"])
})

test("long texts are kept from where they differ", () => {
  const start = "x".repeat(2000)
  const [was, is] = changes({ text: `${start} mild` }, { text: `${start} hot` })
  expect([loggable(was, false)?.text, loggable(is, false)?.text]).toEqual([
    expect.stringMatching(/^…x+ mild$/),
    expect.stringMatching(/^…x+ hot$/),
  ])
})

test("whatever was sent, an entry can be worded and stored", () => {
  const key = fc.constantFrom("prices", "pence", "role", "day", "request", "constructor", PACK)
  const odd = fc.constantFrom("2027-13-45", "2027-99-99T10:00-12:00", "constructor", "\0\ud800")
  const values = fc.dictionary(key, fc.oneof(fc.jsonValue(), odd, fc.dictionary(key, odd)))
  fc.assert(
    fc.property(values, values, (was, is) => {
      const entry = {
        id: "",
        action: "update_order",
        table: "order",
        recordId: null,
        lastName: null,
      }
      const stored = { oldValues: loggable(was, true), newValues: loggable(is, true) }
      const { words } = headingOf({ ...entry, ...stored, actedOn: [], touched: [] }, new Map())
      expect([words.isWellFormed(), words.includes("\0")]).toEqual([true, false])
    }),
    { seed: 1, numRuns: 200 },
  )
})
