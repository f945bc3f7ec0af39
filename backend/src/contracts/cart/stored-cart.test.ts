import { expect, test } from "vitest"
import { cartChoicesMadeSchema, NO_CHOICES } from "./stored-cart"

test("a choice that cannot be read loses none of the others", () => {
  const stored = { codes: "TEA", usePoints: true, details: { city: "Leeds", phone: null } }
  expect(cartChoicesMadeSchema.parse(stored)).toEqual({
    ...NO_CHOICES,
    usePoints: true,
    details: { city: "Leeds" },
  })
})

test("no choices are read as no keys, so that they hide nothing beneath them", () => {
  expect(cartChoicesMadeSchema.parse({ details: {} }).details).toStrictEqual({})
})
