import { expect, it } from "vitest"
import { readFormValues, toFormValues } from "./form-values"
import { PRESETS } from "./presets"

function withArea(parts: object) {
  const area = { name: "Islands", districts: "HS", excluded: false, surcharge: "5", ...parts }
  return readFormValues({ areas: [area], closedDays: [] })
}

it.each([
  ["5", 500],
  [" £4.35 ", 435],
  [".5", 50],
  ["0", 0],
  ["1,000", 100_000],
])("reads a surcharge of %j", (surcharge, surchargePence) => {
  expect(withArea({ surcharge })).toMatchObject({ settings: { areas: [{ surchargePence }] } })
})

it.each(["", "five", "4.999", "4,99", "1e2", "-1", "1000.01"])(
  "refuses a surcharge of %j at its field",
  (surcharge) => {
    expect(withArea({ surcharge })).toEqual({
      fields: { "areas.0.surcharge": expect.stringMatching(/^Surcharge /) },
    })
  },
)

it("needs no surcharge where nothing is delivered", () => {
  expect(withArea({ excluded: true, surcharge: "" })).toHaveProperty("settings")
})

it.each(PRESETS)("accepts the districts of $name", (preset) => {
  expect(withArea(preset)).toHaveProperty("settings")
})

it("names the closed day at fault", () => {
  expect(readFormValues({ areas: [], closedDays: [{ day: "2027-01-04" }, { day: "" }] })).toEqual({
    fields: { "closedDays.1.day": "A closed day must be a real date" },
  })
})

it("gives back what was stored, with each closed day once and in order", () => {
  const areas = [{ name: "Islands", districts: "HS", excluded: false, surchargePence: 1205 }]
  const values = toFormValues({ areas, closedDays: ["2027-02-01", "2027-01-04", "2027-02-01"] })
  expect(readFormValues(values)).toEqual({
    settings: { areas, closedDays: ["2027-01-04", "2027-02-01"] },
  })
})
