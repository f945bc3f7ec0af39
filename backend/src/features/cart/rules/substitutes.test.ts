import { expect, it } from "vitest"
import { NO_CHOICES } from "#contracts/cart/stored-cart"
import { storedLine } from "../../catalogue/rules/test-rig"
import { mergeSubstitutes } from "./substitutes"

const cart = (packs: string, substitutes) => ({
  ...{ id: null, accountId: null, lines: [...packs].map((id) => storedLine(id, 1)) },
  choices: { ...NO_CHOICES, substitutes },
})

it.each([
  [cart("", []), cart("a", "all"), "all"],
  [cart("a", "all"), cart("b", "all"), "all"],
  [cart("a", []), cart("b", "all"), ["b"]],
  [cart("ab", "all"), cart("bc", []), ["a", "b"]],
  [cart("ab", "all"), cart("bc", ["c"]), ["a", "c"]],
  [cart("", "all"), cart("a", []), []],
])("merges carts without allowing what nobody allowed: %#", (saved, guest, merged) => {
  expect(mergeSubstitutes(saved, guest)).toEqual(merged)
})
