import fc from "fast-check"
import { expect, it } from "vitest"
import { deliverySchema } from "#contracts/delivery/inputs"
import type { DeliveryFields } from "#contracts/delivery/option"
import { DEFAULT_PLAN } from "#contracts/delivery/plan"
import { cutOffNamedIn, daysNamedIn } from "#contracts/delivery/wording"
import { followTyping } from "./follow-typing"
import { type OptionValues, toBody, toFormField, toOptionValues } from "./option-values"
import { reword } from "./reword"

const EXPRESS: DeliveryFields = {
  ...DEFAULT_PLAN,
  ...{ name: "Express", active: true, costPence: 799, freeFromPence: null },
  ...{ time: "Next working day if ordered before 2pm", days: { least: 1, most: 1 } },
}

function slot(weekday: number, from: string, to: string, pricePence: number | null = null) {
  return { weekday, from, to, capacity: 4, pricePence, cutOffDaysBefore: 1, cutOff: "18:00" }
}

const VAN: DeliveryFields = {
  ...{ ...EXPRESS, kind: "van", time: "", maxGrams: 30_500, closedDays: ["2027-02-01"] },
  weightBands: [{ overGrams: 750, extraPence: 105 }],
  slots: [slot(1, "10:00", "12:00"), slot(0, "10:00", "12:00"), slot(1, "18:00", "20:00", 0)],
}

/** Makes each change in turn, as the form does. */
function typing(option: DeliveryFields | undefined, ...changes: Partial<OptionValues>[]) {
  let values = toOptionValues(option)
  const follow = followTyping(values, !option)
  for (const change of changes) {
    values = { ...values, ...change }
    values = { ...values, ...follow(Object.keys(change)[0] ?? "", values) }
  }
  return values
}

it("gives back what was stored, with like slots in one row", () => {
  const values = toOptionValues(VAN)
  const body = toBody(values, values)
  expect(values.slots.map(({ weekdays }) => weekdays)).toEqual([[1, 0], [1]])
  expect(body.base).toEqual(VAN)
  expect(JSON.stringify(body.slots)).toBe(JSON.stringify(VAN.slots))
  expect(toFormField("slots.2.from", values)).toBe("slots.1.from")
})

it("sends nothing that the kind hides, and no weight charge for a collection", () => {
  const opened = toOptionValues(VAN)
  const typed = { ...opened, kind: "collection" as const, parcelGrams: "heavy", cutOff: "" }
  expect(deliverySchema.parse(toBody(typed, opened))).toMatchObject({
    weightBands: [],
    maxGrams: null,
  })
})

it.each([
  ["2.5 kg", 2500],
  ["1,000", 1_000_000],
  ["2,5", undefined],
  ["heavy", undefined],
])("reads a weight of %j", (maxGrams, grams) => {
  const opened = toOptionValues(EXPRESS)
  expect(deliverySchema.safeParse(toBody({ ...opened, maxGrams }, opened)).data?.maxGrams).toBe(
    grams,
  )
})

it("follows the name until the owner has set the kind or the postcodes", () => {
  expect(typing(undefined, { name: "Collect, LS1-LS17 only" })).toMatchObject({
    kind: "collection",
    districts: "LS1-LS17",
  })
  expect(typing(undefined, { name: "LS1 only" }, { name: "Leeds" }).districts).toBe("")
  expect(
    typing(undefined, { kind: "van" }, { districts: "BD" }, { name: "Collect, LS1 only" }),
  ).toMatchObject({ kind: "van", districts: "BD" })
  expect(typing(EXPRESS, { name: "Collected by DPD" }).kind).toBe("courier")
})

it("keeps the wording and the timing in step, with no trace of what was half typed", () => {
  expect(typing(EXPRESS, { time: "2-3 days, order by 11am" })).toMatchObject({
    days: { least: "2", most: "3" },
    cutOff: "11:00",
  })
  const days = (least: string, most: string) => ({ days: { least, most } })
  expect(
    typing(
      EXPRESS,
      { cutOff: "" },
      { cutOff: "15:30" },
      days("", ""),
      days("3", "2"),
      days("1", "2"),
    ).time,
  ).toBe("1-2 working days if ordered before 3.30pm")
  expect(typing(EXPRESS, { time: "Soon" }).days).toEqual({ least: "", most: "" })
  expect(typing(EXPRESS, days("2", "4"), { time: "Soon" }).days).toEqual({ least: "2", most: "4" })
})

it("never leaves wording that the route would refuse", () => {
  const wording = fc.constantFrom(
    ...[
      EXPRESS.time,
      "3-5",
      "3 to 5 business days",
      "Same or next day",
      "Order by noon",
      "Soon",
      "",
    ],
    ...["Tracked, next-day. Orders placed by 14:30", "Same day dispatch, 2 days", "Next (week)day"],
  )
  const range = fc
    .tuple(fc.nat(15), fc.nat(15))
    .map(([least, more]) => ({ least, most: least + more }))
  const clock = fc
    .nat(1439)
    .map((minutes) => new Date(minutes * 60_000).toISOString().slice(11, 16))
  fc.assert(
    fc.property(wording, fc.option(range), clock, (time, days, cutOff) => {
      const mended = reword(time, { days, cutOff })
      expect([daysNamedIn(mended) ?? days, cutOffNamedIn(mended) ?? cutOff]).toEqual([days, cutOff])
    }),
    { seed: 1, numRuns: 1000 },
  )
})
