import { expect, it } from "vitest"
import { placesOf, reaches } from "./reach"

const zone = (type: string, country: string, more: object = {}) => ({
  type,
  country,
  province: null,
  city: null,
  postcodes: null,
  ...more,
})
const ADDRESSES = [
  ["ls17 8aa", "Leeds "],
  ["LS18 4AA", "Horsforth"],
  ["IV2 3AA", "Inverness"],
  ["JE2 3AB", "St Helier"],
]

it.each([
  ["the UK", "", [zone("country", "fr"), zone("country", "gb")], "1111"],
  ["its own districts", "LS1-LS17", [zone("country", "gb")], "1000"],
  ["another country", "", [zone("country", "fr")], "0000"],
  ["Jersey", "", [zone("country", "je")], "0001"],
  ["a city", "", [zone("city", "gb", { city: "leeds" })], "1000"],
  ["districts", "", [zone("zip", "gb", { postcodes: { any: ["LS*", "IV1"] } })], "1100"],
  ["one postcode", "", [zone("zip", "gb", { postcodes: "IV2 3AA" })], "0010"],
  ["both its districts and its zone", "LS18, IV", [zone("zip", "gb", { postcodes: "LS" })], "0100"],
])("reaches %s", (_where, districts, zones, reached) => {
  const reach = { districts, zone: placesOf(zones) }
  expect(
    ADDRESSES.map(([postcode, city]) => Number(reaches(reach, { postcode, city }))).join(""),
  ).toBe(reached)
})

it("cannot tell without a postcode", () => {
  expect(reaches({ districts: "LS1", zone: null }, { postcode: "LS1", city: "" })).toBeNull()
})
