import { expect, it } from "vitest"
import { toDeliveryRow } from "./delivery-row"
import { planFault } from "./plan-faults"
import { optionWith, weekly } from "./test-rig"

const band = (overGrams: number) => ({ overGrams, extraPence: 100 })
const days = (least: number, most: number) => ({ least, most })

it.each([
  [{ kind: "van" }, "slots"],
  [{ kind: "collection" }, undefined],
  [{ kind: "van", slots: [weekly(1), weekly(1, { from: "11:30", to: "14:00" })] }, "slots.1.from"],
  [
    { kind: "van", slots: [weekly(1), weekly(1, { from: "12:00", to: "14:00" }), weekly(2)] },
    undefined,
  ],
  [{ weightBands: [band(5000), band(5000)] }, "weightBands.1.overGrams"],
  [{ weightBands: [band(5000)], maxGrams: 5000 }, "weightBands.0.overGrams"],
  [{ time: "3-5 working days", days: days(1, 1) }, "time"],
  [{ time: "Next day if ordered before 2pm", days: days(1, 1), cutOff: "12:00" }, "time"],
  [{ carries: ["chilled"] }, "carries"],
  [{ carries: ["chilled"], days: days(3, 5) }, "carries"],
  [{ carries: ["chilled"], days: days(1, 2) }, undefined],
])("in %j finds fault with %s", (fields, field) => {
  expect(planFault(toDeliveryRow(optionWith(fields)))?.[0]).toBe(field)
})
