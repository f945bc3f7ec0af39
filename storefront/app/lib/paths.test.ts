import { expect, test } from "vitest"
import { isWithin } from "./paths"

test.each([
  ["/recipes", "/recipes", true],
  ["/Recipes/japchae", "/recipes/", true],
  ["/products/all", "/products/all?offer=sale#top", true],
  ["/", "/", true],
  ["/recipes-of-old", "/recipes", false],
  ["/recipes", "/?from=menu", false],
  ["/recipes", "https://example.com/recipes", false],
])("%s within %s is %s", (pathname, to, expected) => {
  expect(isWithin(pathname, to)).toBe(expected)
})
