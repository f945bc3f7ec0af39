import { expect, it } from "vitest"
import { bankHolidays } from "./bank-holidays"

it.each([
  [2025, "01-01 04-18 04-21 05-05 05-26 08-25 12-25 12-26"],
  [2026, "01-01 04-03 04-06 05-04 05-25 08-31 12-25 12-28"],
  [2027, "01-01 03-26 03-29 05-03 05-31 08-30 12-27 12-28"],
  [2028, "01-03 04-14 04-17 05-01 05-29 08-28 12-25 12-26"],
  [2033, "01-03 04-15 04-18 05-02 05-30 08-29 12-26 12-27"],
])("lists those of %i", (year, days) => {
  expect(bankHolidays(year)).toEqual(days.split(" ").map((day) => `${year}-${day}`))
})

it.each(["2038-04-26", "2049-04-19", "2076-04-20"])("finds the late Easter Monday of %s", (day) => {
  expect(bankHolidays(Number(day.slice(0, 4)))).toContain(day)
})
