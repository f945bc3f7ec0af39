import { expect, test } from "vitest"
import { authorName } from "./author-name"

test.each([
  ["Mei Ling Chan", "Mei C."],
  ["  ana   émond ", "ana É."],
  ["Sam (Jones)", "Sam J."],
  ["Aiko", "Aiko"],
  ["𠮷田 𠮷子", "𠮷田 𠮷."],
  ["x".repeat(100), "x".repeat(30)],
  ["mei@example.com", "A customer"],
  ["Mei mei@example.com", "Mei"],
  ["", "A customer"],
])("%j is shown as %j", (name, shown) => {
  expect(authorName(name)).toBe(shown)
})
