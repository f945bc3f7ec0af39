import { expect, test } from "vitest"
import { applyLinkChange } from "./link-order"

test.each([
  ["link", "d", "abcd"],
  ["link", "a", "abc"],
  ["unlink", "b", "ac"],
  ["unlink", "d", "abc"],
  ["up", "c", "acb"],
  ["up", "a", "abc"],
  ["down", "a", "bac"],
  ["down", "c", "abc"],
  ["down", "d", "abc"],
] as const)("%s %s turns abc into %s", (change, id, expected) => {
  expect(applyLinkChange(["a", "b", "c"], { id, change }).join("")).toBe(expected)
})
