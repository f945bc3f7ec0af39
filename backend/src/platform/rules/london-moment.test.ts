import { expect, test } from "vitest"
import { londonMoment } from "./london-moment"

test.each([
  ["2027-01-10", "18:30", "2027-01-10T18:30Z"],
  ["2027-07-10", "00:15", "2027-07-09T23:15Z"],
  ["2027-03-28", "00:59", "2027-03-28T00:59Z"],
  ["2027-03-28", "02:00", "2027-03-28T01:00Z"],
  ["2027-10-31", "01:30", "2027-10-31T00:30Z"],
  ["2027-10-31", "02:00", "2027-10-31T02:00Z"],
])("%s at %s in London is %s", (day, time, moment) => {
  expect(londonMoment(day, time)).toEqual(new Date(moment))
})

test("the hour that the clocks skip has no moment", () => {
  expect(londonMoment("2027-03-28", "01:30")).toBeNull()
})
