import { expect, it } from "vitest"
import { isInDistricts, readDistricts } from "./postcode-areas"

it.each([
  ["BT1 1AA", "bt", true],
  ["BT1 1AA", "B", false],
  ["B1 1AA", "BT", false],
  ["PA2 0AA", "PA2", true],
  ["PA20 0AA", "PA2", false],
  ["PA2 0AA", "PA20-49", false],
  ["PA3 1AA", "PA20-49", false],
  ["PA49 7AA", "PA20-49", true],
  ["PH26 3AA", "BT; PH 17 – PH26", true],
  ["PH20 1AA", "ph17 to 26", true],
  ["ZE1 0AA", "HS\nＺＥ，IV", true],
  ["SW1A 1AA", "SW1", true],
  ["SW1A 1AA", "SW1A", true],
  ["SW1P 1AA", "SW1A", false],
  ["SW10 0AA", "SW1", false],
  ["", "BT", false],
])("%j is in %j: %s", (postcode, list, isIn) => {
  expect(isInDistricts(postcode, list)).toBe(isIn)
})

it.each(["PA49-20", "PA20-PH26", "PA200", "PA20-", "20", "BELFAST", "BT*"])(
  "names %s as a fault",
  (entry) => {
    expect(readDistricts(`HS, ${entry}, ZE`)).toMatchObject({
      faults: [entry],
      runs: { length: 2 },
    })
  },
)

it("does not take a whole postcode for a district", () => {
  expect(readDistricts("PA20 9AB").faults).toEqual(["9AB"])
})
