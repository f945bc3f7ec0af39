import { expect, it } from "vitest"
import { estimateDelivery } from "./estimate"

it.each([
  ["just before 2pm in winter", "2026-01-13T13:59:59Z", "2026-01-14"],
  ["at 2pm in winter", "2026-01-13T14:00:00Z", "2026-01-15"],
  ["just before 2pm in summer", "2026-06-09T12:59:59Z", "2026-06-10"],
  ["at 2pm in summer", "2026-06-09T13:00:00Z", "2026-06-11"],
  ["on a Friday morning", "2026-06-12T09:00:00Z", "2026-06-15"],
  ["on a Saturday morning", "2026-06-13T09:00:00Z", "2026-06-16"],
  ["on the morning before Good Friday", "2026-04-02T09:00:00Z", "2026-04-07"],
  ["late on Christmas Eve", "2026-12-24T15:00:00Z", "2026-12-30"],
  ["on the morning of New Year's Eve", "2026-12-31T09:00:00Z", "2027-01-04"],
])("dates a next-day order placed %s", (_when, moment, day) => {
  expect(estimateDelivery("Next working day", new Date(moment), [])).toEqual({ from: day, to: day })
})

const MONDAY = new Date("2026-06-08T09:00:00Z")

it("counts a range in working days", () => {
  expect(estimateDelivery("3-5 working days", MONDAY, [])).toEqual({
    from: "2026-06-11",
    to: "2026-06-15",
  })
})

it("skips closed days, for dispatch too", () => {
  expect(estimateDelivery("3-5 working days", MONDAY, ["2026-06-08", "2026-06-10"])).toEqual({
    from: "2026-06-15",
    to: "2026-06-17",
  })
})

it("gives no date when the option names no days", () => {
  expect(estimateDelivery("Collect from the shop", MONDAY, [])).toBeNull()
})
