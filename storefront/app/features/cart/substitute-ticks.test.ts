import { expect, it } from "vitest"
import { readSubstitutes } from "./substitute-ticks"

const [all, a, b] = [{ substituteAll: "on" }, { "substitute.a": "on" }, { "substitute.b": "on" }]

it.each([
  ["", {}, []],
  ["", all, "all"],
  ["", { ...a, ...b }, ["a", "b"]],
  ["all", { ...all, ...a, ...b }, "all"],
  ["all", { ...all, ...b }, ["b"]],
  ["all", { ...a, ...b }, []],
  ["all", a, ["a"]],
])("reads a form that showed %j and has %j ticked", (shownSubstitutes, ticks, allowed) => {
  expect(readSubstitutes({ shownSubstitutes, substituteLines: "2", ...ticks })).toEqual(allowed)
})

it("changes nothing from a form without the ticks", () => {
  expect(readSubstitutes({})).toBeUndefined()
})
