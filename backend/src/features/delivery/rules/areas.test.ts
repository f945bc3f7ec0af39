import { expect, it } from "vitest"
import { DEFAULT_SETTINGS } from "#features/settings"
import { areaOf, hasSpecialAreas } from "./areas"

const AREAS = [
  { name: "Argyll", districts: "PA20-49", excluded: false, surchargePence: 500 },
  { name: "Islay", districts: "PA42-49", excluded: false, surchargePence: 900 },
  { name: "Portnahaven", districts: "PA47", excluded: true, surchargePence: 100 },
]

it.each([
  [" pa200aa ", { name: "Argyll", surchargePence: 500 }],
  ["PA42 7AA", { name: "Islay", surchargePence: 900 }],
  ["PA47 7AA", { name: "Portnahaven", surchargePence: null }],
  ["PA2 0AA", null],
  ["pa20aa", null],
  ["PA20", null],
  ["", null],
])("places %j", (postcode, area) => {
  expect(areaOf(postcode, AREAS)).toEqual(area)
  expect(areaOf(postcode, AREAS.toReversed())).toEqual(area)
})

it("keeps a new shop out of the Channel Islands alone, with no warning to other shoppers", () => {
  const { areas } = DEFAULT_SETTINGS
  const served = ["je23ab", "GY1 1AA", "IM1 1AA", "G1 1AA"].map((code) => !areaOf(code, areas))
  expect(served).toEqual([false, false, true, true])
  const surcharged = areas.map((area) => ({ ...area, excluded: false, surchargePence: 500 }))
  expect([areas, surcharged, AREAS.slice(2)].map(hasSpecialAreas)).toEqual([false, true, true])
})
