import { expect, test } from "vitest"
import { merge } from "#platform/rules/merge"
import { withPutBack } from "./put-back"

const product = (name: string, price: string, size: string, brand = "Jade") => ({
  ...{ name, brand },
  packs: [{ id: "small", price, size }],
})

test("a field that is put back after an unanswered save is saved, whether or not that arrived", () => {
  const [shown, unanswered] = [product("Soy", "2", "1 l"), product("Soya", "3", "1 l")]
  const mine = product("Soy", "2", "2 l")
  const base = withPutBack(shown, unanswered, mine) as typeof shown
  for (const stored of [shown, unanswered]) {
    const theirs = { ...stored, brand: "Lotus" }
    const saved = merge({ base, mine, theirs }, () => expect.unreachable("There is no clash"))
    expect(saved).toEqual(product("Soy", "2", "2 l", "Lotus"))
  }
})
