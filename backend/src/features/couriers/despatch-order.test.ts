import { expect, it, onTestFinished, vi } from "vitest"
import * as settings from "#features/settings"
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

it.each([
  ["Wednesday", "2026-06-10", false],
  ["Friday", "2026-06-12", true],
])("ships frozen goods that left on a %s (%s), with a warning: %s", (_name, day, mayWaitCold) => {
  const shop = vi.spyOn(settings, "currentShop").mockReturnValue({ settings: { closedDays: [] } })
  vi.setSystemTime(`${day}T12:00:00Z`)
  onTestFinished(() => {
    shop.mockRestore()
    vi.useRealTimers()
  })
  const order = paidOrder({
    lines: [{ packId: "prawns", temperature: "frozen" }],
    delivery: { time: "Next day" },
  })
  const row = { numbers: ["AB123456839GB"], carrier: null, shipment: 1 }
  expect(despatchOrder(order, [row], null)).toMatchObject({ mayWaitCold })
  expect(order.state.parcels).toMatchObject([{ stage: "shipped" }])
})
