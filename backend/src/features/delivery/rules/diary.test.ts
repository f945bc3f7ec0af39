import { expect, it } from "vitest"
import { diaryDays, whyStranded } from "./diary"
import { optionWith, weekly } from "./test-rig"

const van = optionWith({ kind: "van", slots: [weekly(1), weekly(5)] })
const calendar = { now: new Date("2027-03-24T09:00Z"), shopClosedDays: ["2027-04-02"] }

it.each([
  ["2027-04-05", "10:00", "Processing", null],
  ["2027-04-05", "11:00", "Processing", null],
  ["2027-04-05", "12:00", "Processing", "That slot is no longer offered."],
  ["2027-04-02", "10:00", "Shipped", "The shop is closed that day."],
  ["2027-04-02", "10:00", "Delivered", null],
  ["2027-03-26", "10:00", "Processing", "That day is a bank holiday."],
  ["2027-03-22", "10:00", "Processing", "Its day has passed, and it has not been sent."],
  ["2027-03-22", "10:00", "Shipped", null],
] as const)("judges an order on %s from %s that is %s", (day, from, status, why) => {
  const slot = { day, from, to: "13:00", closesAt: "" }
  expect(whyStranded({ slot, status }, van, calendar)).toBe(why)
})

it("lists the days with slots, and offers to reopen only what the option alone has closed", () => {
  const closedDays = ["2027-04-02", "2027-04-05"]
  const days = diaryDays({ ...van, closedDays }, [], [], calendar)
  expect(days.map(({ day, closure }) => [day, closure])).toEqual([
    ["2027-03-26", "bankHoliday"],
    ["2027-03-29", "bankHoliday"],
    ["2027-04-02", "shop"],
    ["2027-04-05", "option"],
  ])
})
