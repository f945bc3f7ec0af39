import { expect, it } from "vitest"
import { cutOffNamedIn, daysNamedIn, saidByWording } from "./wording"

it.each([
  ["3-5 working days", { least: 3, most: 5 }],
  ["2 to 4 business days", { least: 2, most: 4 }],
  ["2 days", { least: 2, most: 2 }],
  ["3–5", { least: 3, most: 5 }],
  ["Next day", { least: 1, most: 1 }],
  ["Same-day", { least: 0, most: 0 }],
  ["2-3 days, same day dispatch", { least: 2, most: 3 }],
  ["Dispatched next day, arrives in 3-5 days", { least: 3, most: 5 }],
  ["Same day dispatch", null],
  ["Sent same day, arrives in 2-3 days", { least: 2, most: 3 }],
  ["3-5 days, dispatched on the next working day", { least: 3, most: 5 }],
  ["Posted within 24 hours", null],
  ["Packed today, delivered next day", { least: 1, most: 1 }],
  ["Overnight", { least: 1, most: 1 }],
  ["Next day if ordered by 2", { least: 1, most: 1 }],
  ["Next day, 7 days a week", { least: 1, most: 1 }],
  ["1-2 weeks", null],
  ["Collect after 12:30", null],
  ["", null],
])("reads the days in %j", (time, days) => {
  expect(daysNamedIn(time)).toEqual(days)
})

it.each([
  ["Next working day if ordered before 2pm", "14:00"],
  ["Order by 11.30am", "11:30"],
  ["Orders placed before 12 noon", "12:00"],
  ["order by 12pm", "12:00"],
  ["order before 15:30", "15:30"],
  ["order before 2.30", null],
  ["Arrives before 1pm", null],
])("reads the cut-off in %j", (time, cutOff) => {
  expect(cutOffNamedIn(time)).toBe(cutOff)
})

it.each([
  ["Leeds LS1-LS17 only", "", "LS1-LS17"],
  ["E1, E2 and EC1A only", "", "E1, E2, EC1A"],
  ["Mainland only, not BT1-BT99", "", undefined],
  ["Leeds LS1-LS17", "", undefined],
  ["Leeds LS1-LS17 only", "LS1-20", undefined],
])("takes the postcodes from the name %j, given %j", (name, districts, said) => {
  expect(saidByWording({ districts }, { name: "", time: "" }, { name, time: "" }).districts).toBe(
    said,
  )
})

it("drops days that only the old wording promised", () => {
  const said = (before: string) =>
    saidByWording({ districts: "" }, { name: "", time: before }, { name: "", time: "1-2 weeks" })
  expect([said("Next day"), said("Tomorrow")]).toEqual([{ days: null }, {}])
})
