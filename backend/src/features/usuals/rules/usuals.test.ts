import fc from "fast-check"
import { expect, test } from "vitest"
import { NO_PROFILE } from "#contracts/labels/allergen-profile"
import { indexOf, product } from "../../catalogue/rules/test-rig"
import { habitsOf } from "./habits"
import { leadingUsuals, usualsPage } from "./pages"

const order = (units: Record<string, number>) => ({
  packIds: Object.keys(units),
  units: Object.values(units),
})
const regulars = (...orders) =>
  habitsOf(orders.map(order)).flatMap(({ packId, regular }) => (regular ? packId : []))
const peanuts = (state: string) => ({ allergens: { peanuts: state } }) as never

test("the most often bought comes first, however few were taken each time", () => {
  const habits = habitsOf([{ beer: 24, tofu: 1 }, { tofu: 2 }, { tofu: 9, rice: 1 }].map(order))
  expect(habits.map(({ packId, orders, quantity }) => [packId, orders, quantity])).toEqual([
    ["tofu", 3, 2],
    ["beer", 1, 24],
    ["rice", 1, 1],
  ])
})

test("a regular is in half of the last six orders", () => {
  expect(regulars({ a: 1, b: 1 })).toEqual(["a", "b"])
  expect(regulars({ a: 1, b: 1 }, { a: 1 })).toEqual(["a"])
  const lately = [{ a: 1 }, { a: 1 }, { a: 1, b: 1 }, { b: 1 }, { c: 1 }, { c: 1 }]
  expect(regulars(...lately, ...Array(20).fill({ givenUp: 1 }))).toEqual(["a"])
})

test("a habit counts each order once, and never asks for none", () => {
  const line = fc.tuple(fc.constantFrom("a", "b", "c"), fc.nat(5))
  fc.assert(
    fc.property(fc.array(fc.array(line, { minLength: 1 })), (orders) => {
      const habits = habitsOf(
        orders.map((lines) => ({
          packIds: lines.map(([id]) => id),
          units: lines.map(([, units]) => units),
        })),
      )
      for (const { packId, orders: count, quantity } of habits) {
        expect(count).toBe(orders.filter((lines) => lines.some(([id]) => id === packId)).length)
        expect(quantity).toBeGreaterThan(0)
      }
    }),
    { seed: 16 },
  )
})

const index = indexOf(
  product("wok", { categoryIds: ["c4"] }),
  product("dark soy", { categoryIds: ["c3"] }),
  product("satay", { categoryIds: ["c1"], label: peanuts("contains") }),
  product("tofu", { pack: { stock: 0 } }),
)
const habits = habitsOf([order({ "dark soy": 2, withdrawn: 1, wok: 1, tofu: 1, satay: 1 })])

test("usuals stand in their top aisle, without what is no longer sold", () => {
  const { aisles, regulars } = usualsPage(index, habits, NO_PROFILE)
  expect(aisles.map(({ name, usuals }) => [name, ...usuals.map(({ id }) => id)])).toEqual([
    ["Sauces & Pastes", "dark soy", "satay"],
    ["Kitchenware", "wok"],
    ["Everything else", "tofu"],
  ])
  expect(regulars.map(({ packId }) => packId)).toEqual(["dark soy", "wok", "satay"])
})

test("one press never adds what the shopper avoids, hidden or not", () => {
  for (const hide of [false, true]) {
    const profile = { avoid: ["peanuts" as const], hide }
    const { first, regulars } = leadingUsuals(index, habits, profile)
    expect(regulars.map(({ packId }) => packId)).toEqual(["dark soy", "wok"])
    expect(first.some(({ id }) => id === "satay")).toBe(!hide)
    expect(usualsPage(index, habits, profile).hiddenNote).toBe(
      hide ? "1 hidden for your allergens" : null,
    )
  }
})
