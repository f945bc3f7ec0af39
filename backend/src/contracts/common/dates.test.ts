import { expect, it } from "vitest"
import { formatDate, formatDayRange, londonClock } from "./dates"

it.each([
  ["long", "September 05, 2026"],
  ["short", "Sep 05, 2026"],
  ["weekday", "Sat 5 Sep"],
  ["prose", "5 September 2026"],
] as const)("writes the London day in the %s style", (style, written) => {
  expect(formatDate("2026-09-04T23:30:00Z", style)).toBe(written)
  expect(formatDate("2026-09-05", style)).toBe(written)
})

it("says when there is no date to write", () => {
  expect(formatDate(null, "long")).toBe("N/A")
  expect(formatDate("soon", "weekday")).toBe("Invalid date")
})

it("writes a range of one day as that day", () => {
  expect(formatDayRange({ from: "2026-12-31", to: "2027-01-04" }, "weekday")).toBe(
    "Thu 31 Dec to Mon 4 Jan",
  )
  expect(formatDayRange({ from: "2026-12-31", to: "2026-12-31" }, "weekday")).toBe("Thu 31 Dec")
})

it.each([
  ["2026-01-05T09:05:59Z", "2026-01-05", "09:05"],
  ["2026-06-30T23:00:00Z", "2026-07-01", "00:00"],
  ["2026-03-29T01:00:00Z", "2026-03-29", "02:00"],
])("reads a London clock at %s", (moment, day, time) => {
  expect(londonClock(new Date(moment))).toEqual({ day, time })
})
