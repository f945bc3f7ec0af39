import { expect, it } from "vitest"
import { readDate } from "./read-date"

it.each([
  "2025-05-13",
  "2025/5/13",
  "20250513",
  "2025-05-13T23:30:00-05:00",
  "2025-05-13 00:00:00",
  "13 May 2025",
  "13-MAY-2025",
  "Tuesday, 13th of May 2025",
  "May 13, 2025",
  "13/05/2025",
  "13.5.2025",
  "5/13/2025 12:00 AM",
  "2025年5月13日",
])("reads %s", (written) => {
  expect(readDate(written)).toEqual({ value: "2025-05-13" })
})

it("reads a date that is the same either way round", () => {
  expect(readDate("05/05/2025")).toEqual({ value: "2025-05-05" })
})

it("names both meanings of an ambiguous date", () => {
  expect(readDate("01/02/2025")).toEqual({
    problem: '"01/02/2025" could be 1 February 2025 or 2 January 2025. Write the month as a word.',
  })
})

it.each(["30 February 2025", "2025-13-01", "13/05/25", "May 2025", "5 Ma 2025", "soon"])(
  "refuses %s",
  (written) => {
    expect(readDate(written)).toEqual({ problem: expect.stringContaining("is not a date") })
  },
)
