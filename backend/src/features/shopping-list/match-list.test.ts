import { expect, test } from "vitest"
import { NO_PROFILE } from "#contracts/labels/allergen-profile"
import { indexOf, product, variant } from "../catalogue/rules/test-rig"
import { matchList } from "./match-list"

const peanuts = (state: string) => ({ allergens: { peanuts: state } }) as never
const sold = (title: string, sizes: Record<string, number>, rest = {}) =>
  product(title, {
    label: peanuts("free"),
    variants: Object.entries(sizes).map(([size, stock]) =>
      variant(`${title} ${size}`, { title: size, stock }),
    ) as never,
    ...rest,
  })

const index = indexOf(
  sold("Light Soy Sauce", { "150 ml": 9, "500 ml": 9, "1 l": 0 }, { categoryIds: ["c2"] }),
  sold("Dark Soy Sauce", { "500 ml": 0 }, { categoryIds: ["c2"] }),
  sold("Jasmine Rice", { "1 kg": 9, "5 kg": 9 }),
  sold("Rice Vinegar", { "250 ml": 9 }),
  sold("Firm Tofu", { "400 g": 9 }, { subtitle: "豆腐" }),
  sold("Five Spice Powder", { "50 g": 9 }),
  sold("Eggs", { "6 pieces": 9 }),
  sold("Cola", { "330 ml": 9, "6 x 330 ml": 9 }),
  sold("Soya Milk", { "8 x 250 ml": 9 }),
  sold("Lemonade Bottle", { "2 l": 9 }),
  sold("Lemonade - Can", { "4 x 330 ml": 9 }),
  sold("Chicken Thighs", { "500 g": 9 }),
  product("Pork Belly", {
    subtitle: "五花肉",
    pack: { id: "Pork Belly 500 g", byWeight: { stepGrams: 500, ceilingPercent: 10 } },
  }),
  sold("Beer", { "500 ml": 9 }),
  sold("Kimchi", { "500 g": 9 }, { description: "Good with salmon." }),
  sold("Mango", { "1 pieces": 0 }),
  sold("Satay Sauce", { "200 g": 9 }, { label: peanuts("contains") }),
  sold("Chilli Oil", { "200 g": 9 }, { label: peanuts("mayContain") }),
  sold("Sichuan Chilli Oil", { "200 g": 9 }),
)

const match = (text: string, { bought = [] as string[], profile = NO_PROFILE } = {}) =>
  matchList(text, {
    index,
    habits: bought.map((packId) => ({ packId, orders: 2, quantity: 1, regular: true })),
    profile,
  })
/** What one press would add. */
const chosen = (text: string, shopper?) =>
  match(text, shopper).found.flatMap(({ sure, quantity, choices }) =>
    sure ? `${quantity} of ${choices[0]?.pack.id}` : [],
  )

test.each([
  ["2 x light soy", "2 of Light Soy Sauce 150 ml"],
  ["豆腐两盒", "2 of Firm Tofu 400 g"],
  ["rice", "1 of Jasmine Rice 1 kg"],
  ["rice 5kg", "1 of Jasmine Rice 5 kg"],
  ["5 spice", "1 of Five Spice Powder 50 g"],
  ["12 eggs", "2 of Eggs 6 pieces"],
  ["2 eggs", "2 of Eggs 6 pieces"],
  ["6 x 330ml cola", "1 of Cola 6 x 330 ml"],
  ["6 x 250ml soya milk", "1 of Soya Milk 8 x 250 ml"],
  ["lemonade 8 cans", "2 of Lemonade - Can 4 x 330 ml"],
  ["1kg pork belly", "2 of Pork Belly 500 g"],
  ["pork belly 600g", "2 of Pork Belly 500 g"],
  ["1.5 kg of pork belly", "3 of Pork Belly 500 g"],
  ["2 x 1kg pork belly", "4 of Pork Belly 500 g"],
  ["3 lb pork belly", "3 of Pork Belly 500 g"],
  ["五花肉一斤半", "2 of Pork Belly 500 g"],
  ["6 beer", "6 of Beer 500 ml"],
  ["8 chicken thighs", "1 of Chicken Thighs 500 g"],
  ["豆腐 两斤", "1 of Firm Tofu 400 g"],
  ["2 lb of chicken thighs", "1 of Chicken Thighs 500 g"],
  ["kimchii", "1 of Kimchi 500 g"],
])("%s is %s", (text, line) => {
  expect(chosen(text)).toEqual([line])
})

test("the usual pack leads, unless the line asks for another size or another thing", () => {
  const bought = ["Jasmine Rice 5 kg", "Rice Vinegar 250 ml"]
  expect(chosen("rice\nrice 1kg", { bought })).toEqual([
    "1 of Jasmine Rice 5 kg",
    "1 of Jasmine Rice 1 kg",
  ])
  expect(chosen("rice", { bought: bought.slice(1) })).toEqual(["1 of Jasmine Rice 1 kg"])
})

test("every guess is owned up to", () => {
  const text = "rice 3kg\nkimchii\n8 chicken thighs\nlight soy\n豆腐半斤"
  expect(match(text, { bought: ["Light Soy Sauce 1 l"] }).found.map(({ note }) => note)).toEqual([
    "We have no 3kg pack.",
    "Read as “kimchi”.",
    "Set to 1. Change it if you meant 8 packs.",
    "Your usual is out of stock.",
    "Check the amount: you asked for 半斤.",
  ])
})

test("what only comes near is offered, and never chosen", () => {
  const text = "dark soy sauce\nlight soy 1l\nsmoked tofu"
  expect(match(text).found.map(({ choices }) => choices[0]?.name)).toEqual([
    "Light Soy Sauce",
    "Light Soy Sauce",
    "Firm Tofu",
  ])
  expect(chosen(`${text}\nbeeg\nsoya silk`)).toEqual([])
})

test("it says what it could not find, and what is out of stock", () => {
  expect(match("salmon\nmango").missing).toEqual([
    { typed: "salmon", reason: "We could not find this.", slug: null },
    { typed: "mango", reason: "Out of stock.", slug: "Mango-slug" },
  ])
})

test("nothing that the shopper avoids is chosen, even their usual", () => {
  const shopper = (hide: boolean) => ({
    bought: ["Chilli Oil 200 g"],
    profile: { avoid: ["peanuts" as const], hide },
  })
  const text = "satay sauce\nchilli oil"
  for (const hide of [false, true])
    expect(chosen(text, shopper(hide))).toEqual(["1 of Sichuan Chilli Oil 200 g"])
  const hidden = match(text, shopper(true))
  expect(hidden.missing).toMatchObject([{ reason: "Hidden for your allergens." }])
  expect(hidden.found[0]?.choices.map(({ name }) => name)).not.toContain("Chilli Oil")
})

test("a list with too much on it, or nothing, is refused", () => {
  expect(match("rice\n".repeat(100)).found).toHaveLength(100)
  expect(() => match("rice, ".repeat(101))).toThrow("A list can hold 100 things. This has 101.")
  expect(() => match("Shopping list\n- \n")).toThrow("There is nothing to buy on this list.")
})
