import fc from "fast-check"
import { expect, it } from "vitest"
import { canTravelCold } from "#contracts/delivery/cold-chain"
import { bankHolidays } from "./bank-holidays"
import { arrivalAfter, dispatchDayOf } from "./estimate"
import { openSlots } from "./slots"
import { optionWith } from "./test-rig"

const RUNS = { seed: 18, numRuns: 300 }
const [MINUTE, HOUR, DAY] = [60_000, 3_600_000, 86_400_000]
const YEARS = [2026, 2027, 2028, 2029, 2030]
const HOLIDAYS = [...YEARS, 2025, 2031].flatMap(bankHolidays)

const dayOf = (ms: number) => new Date(ms).toISOString().slice(0, 10)
const weekdayOf = (day: string) => new Date(day).getUTCDay()
const daysFrom = (first: string, last: string) =>
  Array.from({ length: (Date.parse(last) - Date.parse(first)) / DAY + 1 }, (_, index) =>
    dayOf(Date.parse(first) + index * DAY),
  )

function changeOfHour(year: number, month: number) {
  const last = new Date(Date.UTC(year, month, 0, 1))
  return last.getTime() - last.getUTCDay() * DAY
}

/** By the law's own rule, and not through the time zone tables that the shop uses. */
function wallClock(ms: number) {
  const year = new Date(ms).getUTCFullYear()
  const isSummer = ms >= changeOfHour(year, 3) && ms < changeOfHour(year, 10)
  return new Date(ms + (isSummer ? HOUR : 0)).toISOString().slice(0, 16)
}

const CHANGES = YEARS.flatMap((year) => [changeOfHour(year, 3), changeOfHour(year, 10)])
const halfHours = (least: number, most: number) =>
  fc.integer({ min: least, max: most }).map((halves) => halves * 30 * MINUTE)
const time = halfHours(0, 47).map((ms) => new Date(ms).toISOString().slice(11, 16))

/** On or just before a half hour, as cut-offs are, and within days of a holiday or a change of the hour. */
const moment = fc
  .tuple(
    fc.oneof(
      fc.constantFrom(...CHANGES),
      fc.constantFrom(...YEARS.flatMap(bankHolidays).map(Date.parse)),
    ),
    fc.oneof(halfHours(-4, 4), halfHours(-240, 96)),
    fc.constantFrom(0, -1),
  )
  .map(([near, offset, early]) => near + offset + early)

const order = fc
  .record({
    at: moment,
    cutOff: time,
    dispatchDays: fc.subarray([0, 1, 2, 3, 4, 5, 6], { minLength: 1 }),
    least: fc.nat(3),
    spread: fc.nat(2),
    saturdays: fc.boolean(),
    closed: fc.array(fc.nat(12), { maxLength: 4 }),
    isCold: fc.boolean(),
  })
  .map(({ at, least, spread, closed, isCold, ...rest }) => {
    const timing = { ...rest, days: { least, most: least + spread } }
    const closedDays = closed.map((ahead) => dayOf(at + ahead * DAY))
    const isOpen = (day: string) => !HOLIDAYS.includes(day) && !closedDays.includes(day)
    const delivers = (day: string) =>
      isOpen(day) && weekdayOf(day) > 0 && weekdayOf(day) < (rest.saturdays ? 7 : 6)
    return {
      at,
      isOpen,
      delivers,
      journey: { timing, closedDays, isCold: isCold && canTravelCold(timing) },
    }
  })

it("dispatches on the first day that is open, before its cut-off and safe for the goods", () => {
  fc.assert(
    fc.property(order, ({ at, journey, isOpen, delivers }) => {
      const { dispatchDays, cutOff, days } = journey.timing
      const suits = (day: string) =>
        wallClock(at) < `${day}T${cutOff}` &&
        dispatchDays.includes(weekdayOf(day)) &&
        isOpen(day) &&
        (!journey.isCold ||
          daysFrom(day, dayOf(Date.parse(day) + days.most * DAY))
            .slice(1)
            .every(delivers))
      expect(dispatchDayOf(new Date(at), journey)).toBe(
        daysFrom(dayOf(at), dayOf(at + 70 * DAY)).find(suits),
      )
    }),
    RUNS,
  )
})

it("arrives after exactly its days in transit, and cold goods spend no other day on the way", () => {
  fc.assert(
    fc.property(order, ({ at, journey, delivers }) => {
      const leaves = dispatchDayOf(new Date(at), journey)!
      const { from, to } = arrivalAfter(leaves, journey)!
      const [soonest, latest] = [from, to].map((day) => daysFrom(leaves, day).slice(1))
      const counted = {
        least: soonest.filter(delivers).length,
        most: latest.filter(delivers).length,
      }
      expect(counted).toEqual(journey.timing.days)
      expect([from, to].filter((day) => day !== leaves && !delivers(day))).toEqual([])
      if (journey.isCold) expect(latest.filter((day) => !delivers(day))).toEqual([])
    }),
    RUNS,
  )
})

const rota = fc.record({
  at: moment,
  cutOff: fc.oneof(time, fc.constantFrom("00:30", "01:00", "01:30", "02:00")),
  cutOffDaysBefore: fc.nat(2),
  weekdays: fc.subarray([0, 1, 2, 3, 4, 5, 6], { minLength: 3 }),
  slotsOnBankHolidays: fc.boolean(),
  closed: fc.tuple(fc.nat(14), fc.nat(14)),
})

it("offers each open slot of the next 14 days until London's clocks first reach its cut-off", () => {
  fc.assert(
    fc.property(rota, ({ at, weekdays, closed, slotsOnBankHolidays, ...closing }) => {
      const [own, shops] = closed.map((ahead) => dayOf(at + ahead * DAY))
      const slots = weekdays.map((weekday) => ({
        weekday,
        from: "23:30",
        to: "23:59",
        capacity: 1,
        pricePence: null,
        ...closing,
      }))
      const van = optionWith({ kind: "van", slots, slotsOnBankHolidays, closedDays: [own] })
      const today = wallClock(at).slice(0, 10)
      // In the hour that autumn repeats, the clocks have already shown all of it.
      const repeated = CHANGES.find(
        (change, index) => index % 2 === 1 && at >= change && at < change + HOUR,
      )
      const reached = wallClock(repeated ? repeated - 1 : at)
      const expected = daysFrom(today, dayOf(Date.parse(today) + 13 * DAY)).filter(
        (day) =>
          weekdays.includes(weekdayOf(day)) &&
          ![own, shops, ...(slotsOnBankHolidays ? [] : HOLIDAYS)].includes(day) &&
          reached < `${dayOf(Date.parse(day) - closing.cutOffDaysBefore * DAY)}T${closing.cutOff}`,
      )
      expect(openSlots(van, [shops], new Date(at)).map(({ day }) => day)).toEqual(expected)
    }),
    RUNS,
  )
})
