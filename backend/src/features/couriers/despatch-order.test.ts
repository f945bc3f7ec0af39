import { expect, it } from "vitest"
import { paidOrder } from "../orders/rules/test-rig"
import { despatchOrder } from "./despatch-order"

it.each([
  ["dpd", ["Royal Mail", "DPD"]],
  ["parcelforce", ["Parcelforce", "Parcelforce"]],
])("with %s chosen for a mixed file, names the carriers %j", (chosen, names) => {
  const row = { numbers: ["AB123456839GB", "15501234567890"], carrier: null, shipment: 1 }
  expect(despatchOrder(paidOrder(), [row], chosen)).toMatchObject({
    tracking: names.map((name) => expect.stringContaining(name)),
    mayWaitCold: false,
  })
})
