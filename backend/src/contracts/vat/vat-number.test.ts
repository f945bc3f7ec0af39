import fc from "fast-check"
import { expect, it } from "vitest"
import { settingSchemas } from "../settings/inputs"
import { DEMO_VAT_NUMBER, vatNumberFault } from "./vat-number"

const save = (typed: string) => settingSchemas.details.shape.vatNumber.safeParse(typed)

it.each([
  ["GB123456782", "GB123456782"],
  [" gb 123 4567 82 ", "GB123456782"],
  ["123-4567-82", "GB123456782"],
  ["XI 123 4567 82", "GB123456782"],
  ["VAT Reg. No: 123\u00a04567\u00a082", "GB123456782"],
  ["ＧＢ１２３４５６７８２", "GB123456782"],
  ["123 4567 27", "GB123456727"],
  ["123 4567 82 001", "GB123456782001"],
  ["gd 499", "GBGD499"],
  ["GBHA500", "GBHA500"],
  [" ", ""],
  [DEMO_VAT_NUMBER, DEMO_VAT_NUMBER],
])("stores %j as %j", (typed, stored) => {
  expect(save(typed).data).toBe(stored)
})

it.each([
  ["banana", "not a UK VAT number"],
  ["12345678", "not a UK VAT number"],
  ["1234567820", "not a UK VAT number"],
  ["DE123456782", "not a UK VAT number"],
  ["GD500", "not a UK VAT number"],
  ["HA499", "not a UK VAT number"],
  ["GB123456789", "check digits"],
  ["GB213456782001", "check digits"],
  ["GB000000000", "check digits"],
  ["1".repeat(41), "40 characters or less"],
])("refuses %j", (typed, fault) => {
  expect(save(typed).error?.issues[0].message).toContain(fault)
})

it("finds check digits for any number under each scheme, 55 apart", () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 9_999_999 }), (start) => {
      const [low, high, ...more] = [...Array(97).keys()].filter(
        (check) => !vatNumberFault(String(start * 100 + check).padStart(9, "0")),
      )
      expect([[55, 97 - 55].includes(high - low), more]).toEqual([true, []])
    }),
    { seed: 97 },
  )
})
