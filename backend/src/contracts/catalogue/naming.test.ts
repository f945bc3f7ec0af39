import { describe, expect, it } from "vitest"
import { besideName, fullName, underName } from "./naming"

describe("what is printed beside a name", () => {
  it.each([
    ["Soy Sauce 500mL", "500 ml", null],
    ["100% Fresh Milk 1.5L", "1500 ml", null],
    ["Cola 6 x 330mL", "6 x 330 ml", null],
    ["Chrysanthemum Tea 250mL x 6", "6 x 250 ml", null],
    ["Quick Cook Oatmeal 800 GM", "800 g", null],
    ["Hot Dog Buns 4pcs", "4 pieces", null],
    ["Life Bread 14 slices", "14 Slices", null],
    ["孖寶蛋糕 78克", "78 g", null],
    ["Curry Roux 200g", "Mild / 200 g", "Mild"],
    ["Cola 330mL", "330 ml can", "can"],
    ["Jasmine Rice 500g", "1 kg", "1 kg"],
    ["Jasmine Rice 1500g", "500 g", "500 g"],
    ["Coconut Milk 400g", "400 ml", "400 ml"],
    ["Cola 6 x 330mL", "330 ml", "330 ml"],
    ["Noodles 1kg", "2 x 500 g", "2 x 500 g"],
    ["Pralines T3x16 (48pcs) 600g", "600 g", null],
    ["Oatmeal 1KG+200G", "1 kg", "1 kg"],
    ["Life Bread 14 slices", "4 slices", "4 slices"],
    ["Hot Pot Base", "Hot", "Hot"],
    ["Soy Sauce", "500 ml", "500 ml"],
    ["Soy Sauce", null, null],
  ])("%s in a pack of %s adds %s", (name, size, shown) => {
    expect(besideName({ name, size }).size).toBe(shown)
  })

  it.each([
    ["Lee Kum Kee Oyster Sauce", "Lee Kum Kee", null],
    ["KELLOGG’S Corn Flakes", "Kellogg's", null],
    ["李錦記蠔油", "李錦記", null],
    ["Vitasoy Soya Milk", "Vita", "Vita"],
    ["Rose Garden Tea", "Garden", "Garden"],
    ["Oyster Sauce", "", null],
  ])("%s by %s adds %s", (name, brand, shown) => {
    expect(besideName({ name, brand }).brand).toBe(shown)
  })

  it("says each thing once, in a sentence and under a name", () => {
    const soy = { name: "Soy Sauce", brand: "Amoy", nativeName: "生抽", size: "500 ml" }
    expect(fullName(soy)).toBe("Amoy Soy Sauce (生抽), 500 ml")
    expect(underName(soy, false, "£2.00")).toBe("Amoy · 生抽 · 500 ml · £2.00")
    const saysAll = { ...soy, name: "Amoy Soy Sauce 500mL", nativeName: null }
    expect([fullName(saysAll), underName(saysAll)]).toEqual(["Amoy Soy Sauce 500mL", ""])
  })
})
