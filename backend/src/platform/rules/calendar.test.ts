import { expect, it } from "vitest"
import { addDays, isRealDay, weekdayOf } from "./calendar"

it.each([
  ["2026-12-31", 1, "2027-01-01"],
  ["2028-03-01", -1, "2028-02-29"],
  ["2026-03-28", 2, "2026-03-30"],
  ["2026-10-24", 2, "2026-10-26"],
])("%s and %i days is %s", (day, days, later) => {
  expect(addDays(day, days)).toBe(later)
})

it("counts weekdays from Sunday", () => {
  expect(["2026-06-07", "2026-06-08", "2026-06-13"].map(weekdayOf)).toEqual([0, 1, 6])
})

it("knows a leap day from a day that never was", () => {
  const days = [
    "2028-02-29",
    "2026-02-29",
    "2026-04-31",
    "2026-13-01",
    "2026-00-10",
    "2026-1-1",
    "",
  ]
  expect(days.filter(isRealDay)).toEqual(["2028-02-29"])
})
