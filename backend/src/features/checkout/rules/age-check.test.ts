import { expect, it } from "vitest"
import { ageProblem } from "./age-check"

const NOW = new Date("2026-06-15T12:00:00Z")
const TOO_YOUNG = "You must be 18 or over to buy age-restricted products"

it.each(["2008-06-15", "15/06/2008", "15.6.2008", "1-7-1950", "1 7 1950"])(
  "accepts %s",
  (typed) => {
    expect(ageProblem(typed, NOW)).toBeNull()
  },
)

it.each(["2008-06-16", "01/07/2008", "2026-06-15"])("finds %s too young", (typed) => {
  expect(ageProblem(typed, NOW)).toBe(TOO_YOUNG)
})

it.each([
  "2026-06-16",
  "1890-01-01",
  "0008-06-15",
  "2001-02-29",
  "06/15/2000",
  "15/06/90",
  "adult",
])("finds %s no date of birth", (typed) => {
  expect(ageProblem(typed, NOW)).toBe("Please enter a valid date of birth")
})

it("asks for a date that is missing", () => {
  expect(ageProblem("", NOW)).toBe("Please enter your date of birth")
})

it("starts a birthday at midnight in London", () => {
  expect(ageProblem("2008-06-16", new Date("2026-06-15T22:59:00Z"))).toBe(TOO_YOUNG)
  expect(ageProblem("2008-06-16", new Date("2026-06-15T23:00:00Z"))).toBeNull()
})

it("keeps a 29 February birthday on 1 March", () => {
  expect(ageProblem("2008-02-29", new Date("2026-02-28T12:00:00Z"))).toBe(TOO_YOUNG)
  expect(ageProblem("2008-02-29", new Date("2026-03-01T12:00:00Z"))).toBeNull()
})
