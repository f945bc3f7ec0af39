import { expect, it } from "vitest"
import { areaOf } from "./areas"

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
