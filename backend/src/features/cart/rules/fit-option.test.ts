import { expect, it } from "vitest"
import { extrasFor } from "#features/delivery"
import { optionWith, weekly } from "../../delivery/rules/test-rig"
import { fitOption } from "./fit-option"

const line = (name: string, more: object = {}) => ({
  ...{ packId: name, name, quantity: 2, temperature: "ambient", profileId: null },
  ...{ lastingTo: () => Infinity, ...more },
})
const [rice, tofu, prawns] = [
  line("Rice"),
  line("Tofu", { temperature: "chilled" }),
  line("Prawns", { temperature: "frozen" }),
]
const FRIDAY = new Date("2026-06-12T09:00:00Z")

const fit = (option: object, lines: object[], more: object = {}) =>
  fitOption(optionWith(option), {
    ...{ lines, grams: 1000, closedDays: [], bookings: [], now: FRIDAY },
    ...{ address: { postcode: "LS6 1AA", city: "Leeds" }, ...more },
  })
const [standard, express] = [{ days: { least: 3, most: 5 } }, { days: { least: 1, most: 1 } }]
const van = { kind: "van", districts: "LS1-17", slots: [weekly(2, { capacity: 2 })] }

it("keeps cold goods to next-day, van and collection, and names them", () => {
  const basket = [rice, prawns, tofu]
  expect(fit(standard, basket).ruledOut).toEqual({
    reason: "cannot carry chilled or frozen goods: Prawns and Tofu",
    drop: [
      { packId: "Prawns", keep: 0 },
      { packId: "Tofu", keep: 0 },
    ],
  })
  expect(fit({}, [tofu]).ruledOut).toMatchObject({ drop: [] })
  for (const option of [express, van, { kind: "collection" }])
    expect(fit(option, basket).ruledOut).toBeNull()
  expect(fit({ ...express, carries: ["ambient", "chilled"] }, basket).ruledOut?.drop).toHaveLength(
    1,
  )
})

it("holds a Friday's cold order until Monday, and no other", () => {
  expect(fit(express, [rice])).toMatchObject({ estimate: { to: "2026-06-15" }, heldForCold: false })
  expect(fit(express, [rice, tofu])).toMatchObject({
    estimate: { to: "2026-06-16" },
    heldForCold: true,
  })
  expect(fit({ ...express, dispatchDays: [5] }, [tofu]).ruledOut?.reason).toContain("cannot carry")
})

it("gives every objection to the lines at once, so that one press ends them", () => {
  const lines = [
    rice,
    tofu,
    line("Wine", { profileId: "wine" }),
    line("Bread", { lastingTo: () => 1 }),
  ]
  expect(fit(standard, lines).ruledOut).toEqual({
    reason:
      "cannot carry chilled goods: Tofu, and it is not offered for Wine, and it may arrive after the date on all but 1 of Bread",
    drop: [
      { packId: "Tofu", keep: 0 },
      { packId: "Wine", keep: 0 },
      { packId: "Bread", keep: 1 },
    ],
  })
})

it("weighs the order, and adds only its highest band", () => {
  expect(fit({ maxGrams: 30_000 }, [rice], { grams: 30_000 }).ruledOut).toBeNull()
  expect(fit({ maxGrams: 30_000 }, [rice], { grams: 36_000 }).ruledOut?.reason).toBe(
    "takes up to 30 kg, and this order weighs 36 kg",
  )
  const weightBands = [
    { overGrams: 20_000, extraPence: 600 },
    { overGrams: 10_000, extraPence: 300 },
  ]
  const extras = (grams: number) =>
    extrasFor(optionWith({ weightBands, coldPackPence: 200 }), { grams, isCold: false }).map(
      ({ pence }) => pence,
    )
  expect([10_000, 10_001, 25_000].map(extras)).toEqual([[], [300], [600]])
})

it("asks for a postcode, and says where the van does not go", () => {
  const at = (postcode: string) => fit(van, [rice], { address: { postcode, city: "" } })
  expect(at("")).toMatchObject({ needsPostcode: true, ruledOut: null })
  expect(at("iv23aa").ruledOut?.reason).toBe("does not reach IV2")
})

it("counts each sale once in a slot whose times have moved, and passes over slots after the goods' date", () => {
  const booked = (day: string, ...saleIds: string[]) =>
    saleIds.map((saleId) => ({ saleId, optionId: "option", day, from: "09:00", to: "11:00" }))
  const states = (lines: object[], bookings: object[]) =>
    fit(van, lines, { bookings }).slots.map(({ unavailable }) => unavailable)
  const full = booked("2026-06-16", "a", "b")
  const fresh = line("Bread", { lastingTo: (day: string) => (day < "2026-06-20" ? 9 : 0) })
  expect(states([rice], [...full, ...booked("2026-06-23", "c", "c")])).toEqual(["Full", null])
  expect(states([fresh], [])).toEqual([null, "Food would be out of date"])
  expect(fit(van, [fresh], { bookings: full }).ruledOut?.reason).toContain(
    "after the date on Bread",
  )
  expect(
    fit(van, [rice], { bookings: [...full, ...booked("2026-06-23", "c", "d")] }).ruledOut?.reason,
  ).toContain("no free slot")
})

it("sends no cold goods to the islands by courier, unless the option names them", () => {
  const to = (postcode: string, option: object = express) =>
    fit(option, [rice, prawns], { address: { postcode, city: "" } }).ruledOut?.reason
  expect(to("ZE1 0AA")).toBe("cannot carry frozen goods to the islands in time: Prawns")
  expect([to("PA2 0AA"), to("ZE1 0AA", { ...express, districts: "ZE" })]).toEqual([
    undefined,
    undefined,
  ])
})
