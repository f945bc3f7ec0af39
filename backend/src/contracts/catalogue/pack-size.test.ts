import { expect, it } from "vitest"
import { findPackSize, readPackSize } from "./pack-size"

it.each([
  ["Jasmine Rice 500g", "500 g", 500],
  ["Aloe Drink 1,5 l", "1.5 l", 1500],
  ["Ramen (5X120G) 600g", "5 x 120 g", 600],
  ["Cola 330ml x 6", "6 x 330 ml", 1980],
  ["Bao, pack of 6", "6 pack", 6],
  ["5 Spice 50gr £1.29", "50 g", 50],
  ["Tofu 454g (16oz)", "454 g", 454],
  ["Chickpeas 400g (240g drained)", "400 g (240 g drained)", 400],
  ["Lychees, drained weight 255g, 567g", "567 g (255 g drained)", 567],
  ["Olives 150g drained", "150 g drained", 150],
  ["生抽５００毫升", "500 ml", 500],
])("finds the size in %s", (name, title, amount) => {
  expect(findPackSize(name)).toEqual({ title })
  expect(readPackSize(title)?.amount).toBe(amount)
})

it.each([
  "Prawns 300-400g",
  "Rice 1,000g",
  "Rice 1 000 g",
  "Rice 1/2 kg",
  "Oats 1kg+200g",
  "Cola 330ml 6 pack",
  "Cola 4 x 6 x 330ml",
  "Cola 330ml (case of 24)",
  "Crisps 40g 25/Box",
  "Sauce 12oz",
  "Toilet Tissue (160g/roll) 10 rolls",
  "Beans 2 x 400g (300g drained)",
  "Ice cream 473ml 392g",
])("does not guess the size of %s", (name) => {
  expect(findPackSize(name)).toBe("unclear")
})

it.each(["Wok 28 cm", "7 Grain Mix", "100 Lychees"])("finds no size in %s", (name) => {
  expect(findPackSize(name)).toBeNull()
})

it("reads a size beside a flavour, unless the other option could be a count", () => {
  expect(readPackSize("Mild / 200 g jar")).toEqual({ amount: 200, unit: "g" })
  expect(readPackSize("Case of 6 / 200 g")).toBeNull()
})
