import { expect, it, vi } from "vitest"
import * as settings from "#features/settings"
import { dispatch } from "./actions/parcels"
import { refuseLatePayment, refuseUntimely } from "./actions/handover"
import { expectedArrival } from "./arrival"
import { paidOrder, unpaidOrder } from "./rules/test-rig"

it("dates a cold order from the day on which it leaves, early or late", ({ onTestFinished }) => {
  const shop = vi.spyOn(settings, "currentShop").mockReturnValue({ settings: { closedDays: [] } })
  onTestFinished(() => shop.mockRestore())
  const order = paidOrder({
    lines: [{ packId: "prawns", temperature: "frozen" }],
    delivery: { time: "Next day" },
  })
  order.state.payment.at = "2026-06-10T15:00:00Z"
  const on = (day: string) => expectedArrival(order, new Date(`2026-06-${day}T16:00:00Z`))?.to
  expect([on("10"), on("12")]).toEqual(["2026-06-12", "2026-06-16"])
  dispatch(order)
  order.entries.at(-1).at = "2026-06-10T16:00:00Z"
  expect(on("12")).toBe("2026-06-11")
})

it("refuses to mark a van's order Shipped before its day", () => {
  const slot = { day: "2999-01-01", from: "10:00", to: "12:00", closesAt: "" }
  expect(() => refuseUntimely(paidOrder({ delivery: { kind: "van", slot } }), {})).toThrow(
    "not due until",
  )
  expect(() =>
    refuseUntimely(paidOrder({ delivery: { kind: "collection", slot } }), {}),
  ).not.toThrow()
})

it("takes no payment by link once the slot has begun, unless the order is on account", () => {
  const slot = { day: "2026-07-02", from: "10:00", to: "12:00", closesAt: "" }
  const order = unpaidOrder({ delivery: { kind: "van", slot } })
  const payAt = (time: string) => () =>
    refuseLatePayment(order, new Date(`2026-07-02T${time}+01:00`))
  expect(payAt("09:59")).not.toThrow()
  expect(payAt("10:01")).toThrow("has begun")
  order.add({ kind: "putOnAccount", dueDay: "2026-08-01" })
  expect(payAt("10:01")).not.toThrow()
})
