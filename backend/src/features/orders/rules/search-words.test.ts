import fc from "fast-check"
import { expect, test } from "vitest"
import { contactSchema } from "#contracts/orders/sale"
import { readSearch, wordsOfOrder } from "./search-words"

const SOY = {
  packId: "soy",
  name: "Dark Soy Sauce",
  brand: "Lee Kum Kee",
  nativeName: "醬油",
  size: "500 ml",
  sku: "LK-204",
}
const SWEETS = {
  packId: "sweets",
  name: "Liquorice Milk",
  brand: null,
  nativeName: null,
  size: null,
  sku: "88123",
}
const MEI = {
  firstName: "Mei-Ling",
  lastName: "O'Brien",
  email: "meiwu@example.com",
  postcode: "e16an",
  phone: "07700 900123",
}

function finds(typed: string, contact: object = {}) {
  const order = {
    id: "order_01JABC7XYZ",
    standing: ["Processing", "On account"],
    lines: [SOY, SWEETS],
  }
  const words = wordsOfOrder({ ...order, contact: contactSchema.parse({ ...MEI, ...contact }) })
  const { standing, person, goods } = readSearch(typed)
  const fits = (text, choices) =>
    choices.some((parts) => parts.every((part) => text.includes(part)))
  return (
    (standing !== null && words.standing.includes(standing)) ||
    fits(words.person, person) ||
    words.goods.some((line) => fits(line.words, goods))
  )
}

test.for([
  ...["mei ling", "MEILING", "obrien mei", "O’Brien", "meiwu@Example.com", "meiwu"],
  ...[
    "E1 6AN",
    "e16an",
    "E 16 AN",
    "Ｅ１ ６ＡＮ",
    "e1",
    "900123",
    "+44 (0)7700 900-123",
    "447700900123",
  ],
  ...["soy dark", "leekumkee", "kee sauce 500ml", "酱油", "油", "lk204", "LK-204", "88123"],
  ...["on acc", "PROCESSING", "order_01JABC7XYZ", "01jabc7x"],
])("%s finds the order", (typed) => expect(finds(typed)).toBe(true))

test.for([
  "soy milk",
  "rice",
  "E14 6AN",
  "ei",
  "wu.mei@example.com",
  "#900123",
  "123",
  "%",
  "_",
  "count",
])("%s does not", (typed) => expect(finds(typed)).toBe(false))

test("a name is found in any script, with or without accents, and in either order", () => {
  const chen = { firstName: "美玲", lastName: "陳", romanName: "Meiling Chen" }
  for (const typed of ["陳美玲", "陈美玲", "美玲 陳", "陳", "chen meiling"])
    expect(finds(typed, chen), typed).toBe(true)
  expect(finds("김민수", { firstName: "민수", lastName: "김" })).toBe(true)
  expect(finds("duc nguyen", { firstName: "Đức", lastName: "Nguyễn" })).toBe(true)
  expect(finds("สมชาย", { firstName: "สมชาย", lastName: "ใจดี" })).toBe(true)
})

test("a phone number is found however either of its forms is spaced or prefixed", () => {
  const written = fc
    .tuple(
      fc.constantFrom("0", "+44", "+44 (0)", "0044", ""),
      fc.nat(9),
      fc.constantFrom("", " ", "-"),
    )
    .map(
      ([prefix, at, gap]) => `${prefix}${"7700900456".slice(0, at)}${gap}${"7700900456".slice(at)}`,
    )
  fc.assert(fc.property(written, written, (phone, typed) => finds(typed, { phone })))
})

test("digits name an order, with or without a hash", () => {
  expect(
    ["42", "# 42", "#00000042", "４２", "42 7"].map((typed) => readSearch(typed).number),
  ).toEqual(["42", "42", "00000042", "42", null])
})
