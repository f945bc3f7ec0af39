import { expect, it } from "vitest"
import { DEFAULT_PLAN } from "#contracts/delivery/plan"
import { estimateDelivery, mayLeaveOn } from "./estimate"

const journey = (
  least: number,
  most: number,
  { timing = {}, ...more }: { timing?: object; closedDays?: string[]; isCold?: boolean } = {},
) => ({
  ...{ closedDays: [], isCold: false, ...more },
  timing: { ...DEFAULT_PLAN, days: { least, most }, ...timing },
})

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
  expect(estimateDelivery(new Date(moment), journey(1, 1))).toEqual({ from: day, to: day })
})

const MONDAY = new Date("2026-06-08T09:00:00Z")

it("counts a range in working days", () => {
  expect(estimateDelivery(MONDAY, journey(3, 5))).toEqual({
    from: "2026-06-11",
    to: "2026-06-15",
  })
})

it("skips closed days, for dispatch too", () => {
  expect(
    estimateDelivery(MONDAY, journey(3, 5, { closedDays: ["2026-06-08", "2026-06-10"] })),
  ).toEqual({
    from: "2026-06-15",
    to: "2026-06-17",
  })
})

it("gives no date when the option names no days", () => {
  expect(estimateDelivery(MONDAY, journey(0, 0, { timing: { days: null } }))).toBeNull()
})

it.each([
  ["on a Thursday morning", "2026-06-11T09:00:00Z", {}, "2026-06-12"],
  ["on a Friday morning", "2026-06-12T09:00:00Z", {}, "2026-06-16"],
  [
    "on a Friday, with Saturday delivery",
    "2026-06-12T09:00:00Z",
    { saturdays: true },
    "2026-06-13",
  ],
  ["on the morning before Good Friday", "2026-04-02T09:00:00Z", {}, "2026-04-08"],
  ["after an 11am cut-off", "2026-06-09T10:00:00Z", { cutOff: "11:00" }, "2026-06-11"],
  [
    "on Tuesday, for Monday's dispatch",
    "2026-06-09T09:00:00Z",
    { dispatchDays: [1] },
    "2026-06-16",
  ],
])("dates a cold order placed %s", (_when, moment, timing, day) => {
  expect(estimateDelivery(new Date(moment), journey(1, 1, { timing, isCold: true }))?.to).toBe(day)
})

it("lets cold goods leave from Monday to Thursday, but not on a bank holiday", () => {
  const cold = journey(1, 1, { isCold: true, timing: { dispatchDays: [2] } })
  const days = ["04-29", "04-30", "05-01", "05-02", "05-03", "05-04"]
  expect(days.filter((day) => mayLeaveOn(`2027-${day}`, cold))).toEqual(["04-29", "05-04"])
})
