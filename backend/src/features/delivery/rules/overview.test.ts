import { expect, it } from "vitest"
import { overviewOf } from "./overview"
import { optionWith } from "./test-rig"

const NEXT_DAY = { days: { least: 1, most: 1 } }
const FROZEN = [{ temperature: "frozen", products: 2 }]

it.each([
  ["a next-day courier", NEXT_DAY, []],
  ["one that is switched off", { ...NEXT_DAY, active: false }, FROZEN],
  ["one that reaches none of the UK", { ...NEXT_DAY, zone: [] }, FROZEN],
  ["one of another shipping profile", { ...NEXT_DAY, profileId: "wine" }, FROZEN],
  ["one that leaves only on Fridays", { ...NEXT_DAY, dispatchDays: [5] }, FROZEN],
])("names the goods that nothing carries, beside %s", (_, fields, uncarried) => {
  const onSale = ["ambient", "frozen", "frozen"].map((temperature) => ({
    temperature,
    profileId: "shop",
  }))
  expect(overviewOf([optionWith(), optionWith(fields)], onSale).uncarried).toEqual(uncarried)
})
