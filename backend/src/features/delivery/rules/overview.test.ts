import { expect, it } from "vitest"
import { toDeliveryRow } from "./delivery-row"
import { overviewOf } from "./overview"
import { optionWith } from "./test-rig"

const NEXT_DAY = { days: { least: 1, most: 1 } }
const FROZEN = [{ temperature: "frozen", products: 2 }]

it.each([
  ["a next-day courier", NEXT_DAY, []],
  ["one that is switched off", { ...NEXT_DAY, active: false }, FROZEN],
  ["one that reaches none of the UK", { ...NEXT_DAY, zone: [] }, FROZEN],
  ["one that leaves only on Fridays", { ...NEXT_DAY, dispatchDays: [5] }, FROZEN],
])("names the goods that nothing carries, beside %s", (_, fields, uncarried) => {
  const rows = [optionWith(), optionWith(fields)].map(toDeliveryRow)
  expect(overviewOf(rows, ["ambient", "frozen", "frozen"]).uncarried).toEqual(uncarried)
})
