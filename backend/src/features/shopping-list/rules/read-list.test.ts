import fc from "fast-check"
import { expect, test } from "vitest"
import { readWish } from "./read-wish"
import { splitList } from "./split-list"

const split = (text: string) =>
  splitList(text, {
    namesThing: (line) => /^(?:salt|pepper|豆腐|生抽|猪肉|饺子|豆浆)$/.test(readWish(line).words),
    isOneThing: (line) => ["soy sauce, light", "猪肉 饺子"].includes(line),
  })

test.each([
  ["2 x light soy", 2, "light soy"],
  ["2x light soy", 2, "light soy"],
  ["light soy x3", 3, "light soy"],
  ["light soy (2)", 2, "light soy"],
  ["3 tins of coconut milk", 3, "coconut milk"],
  ["two bags of rice 5kg", 2, "rice 5kg"],
  ["2 x 5kg rice", 2, "5kg rice"],
  ["豆腐两盒", 2, "豆腐"],
  ["三包公仔麵", 3, "公仔麵"],
  ["豆腐×2", 2, "豆腐"],
  ["라면 5봉지", 5, "라면"],
  ["น้ำปลา 2 ขวด", 2, "น้ำปลา"],
  ["2 gói mì", 2, "mì"],
  ["两大瓶可乐", 2, "可乐"],
  ["花生油 一桶", 1, "花生油"],
  ["一打鸡蛋", 12, "鸡蛋"],
  ["记得买点苹果", 1, "苹果"],
  ["还有两盒豆腐", 2, "豆腐"],
  ["a few lemons please", 1, "lemons"],
  ["large bottle of oyster sauce", 1, "oyster sauce"],
  ["12 eggs", 12, "eggs"],
  ["rice 5kg", 1, "rice 5kg"],
  ["5 kg rice", 1, "5 kg rice"],
  ["米5公斤", 1, "米5公斤"],
  ["6 pack cola", 1, "6 pack cola"],
  ["nappies size 4", 1, "nappies size 4"],
  ["三文魚", 1, "三文魚"],
  ["五花肉", 1, "五花肉"],
  ["2 xo sauce", 2, "xo sauce"],
  ["pancake mix 2", 2, "pancake mix"],
  ["5012345678900", 1, "5012345678900"],
])("%s is %i of %s", (typed, count, words) => {
  expect(readWish(typed)).toMatchObject({ count, words })
})

test.each([
  "rice\ntofu\n2 x miso",
  "\uFEFFShopping list\r\n\r\n- rice\r\n- tofu\r\n- 2 x miso\r\n",
  "1. rice\n2) tofu\n3. 2 x miso",
  "Cupboard:\n☐ rice\nFridge:\n[x] tofu\n• 2 x miso.",
  "rice, tofu, 2 x miso",
  "rice，tofu、２ ｘ miso",
  "[31/12, 09:12] Mum: rice\ntofu\n[31/12/2026, 9:13:05 pm] Mum: 2 x miso",
  "Tonight: rice, tofu; 2 x miso",
  "🍚 rice\n\ttofu\n2\tx miso",
])("%j is the same three things", (text) => {
  expect(split(text)).toEqual(["rice", "tofu", "2 x miso"])
})

test("a comma parts things, unless it is within one", () => {
  expect(split("soy sauce, light\nginger, garlic\nrice, 5kg\nmilk 1,5 l")).toEqual([
    "soy sauce, light",
    "ginger",
    "garlic",
    "rice 5kg",
    "milk 1,5 l",
  ])
})

test.each([
  ["salt and pepper", ["salt", "pepper"]],
  ["豆腐和生抽", ["豆腐", "生抽"]],
  ["豆腐 两盒 生抽 2瓶 香菜", ["豆腐 两盒", "生抽 2瓶", "香菜"]],
  ["豆腐 2 生抽 1", ["豆腐 2", "生抽 1"]],
  ["2 豆腐 3 生抽", ["2 豆腐 3 生抽"]],
  ["salt and pepper squid", ["salt and pepper squid"]],
  ["猪肉 饺子", ["猪肉 饺子"]],
  ["无糖 豆浆", ["无糖 豆浆"]],
])("things side by side: %s", (text, things) => {
  expect(split(text)).toEqual(things)
})

test("any text gives lines that ask for a whole number of something", () => {
  const parts = fc.constantFrom(..."0 2 12 999 x × ( ) , : kg 包 两 rice of a - \n".split(" "), " ")
  fc.assert(
    fc.property(fc.string({ unit: parts }), (text) => {
      for (const line of split(text)) {
        const { words, count } = readWish(line)
        expect(words).not.toBe("")
        expect(Number.isInteger(count) && count >= 0 && count <= 999).toBe(true)
      }
    }),
    { seed: 16, numRuns: 500 },
  )
})
