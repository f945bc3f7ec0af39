import { expect, test } from "vitest"
import { paidOrder } from "../../orders/rules/test-rig"
import { renderRunSheet } from "./run-sheet"
import { toDial, toStop } from "./stop"

test.each([
  ["07700 900123", "07700900123"],
  ["+44 (0)7700-900123", "+447700900123"],
  ["(0161) 496 0000 ext 12", "01614960000"],
  ["０７７００９００１２３ or 0161 496 0000", "07700900123"],
  ["ask at flat 2", null],
])("%s is rung as %s", (typed, dial) => expect(toDial(typed)).toBe(dial))

test("the sheet invents no count, names the goods until they are in a bag, and keeps text as text", () => {
  const slot = { day: "2026-07-02", from: "10:00", to: "12:00", closesAt: "2026-07-01T17:00:00Z" }
  const order = paidOrder({
    lines: [
      { packId: "rice", name: "Rice" },
      { packId: "tofu", name: "Tofu", temperature: "chilled" },
      { packId: "prawns", name: "Prawns", temperature: "frozen" },
    ],
    delivery: { kind: "van", slot },
    contact: { note: "<b>Side door</b>" },
  })
  const stops = [toStop(order, slot, { ambient: 2, chilled: 0 })]
  const run = { day: slot.day, unlisted: 0, vans: [{ id: "van", name: "Van", stops }] }
  const html = renderRunSheet(run, "Shop")
  const text = html.replace(/<.*?>/g, "")
  expect(text).toMatch(/Ambient: 2 bagsChilled: 0 bags.*Tofu.*Frozen: ____ bags.*Prawns/)
  expect(text).not.toContain("Rice")
  expect(html).toContain("&lt;b&gt;Side door")
})
