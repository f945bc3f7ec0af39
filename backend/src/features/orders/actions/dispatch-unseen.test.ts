import { expect, test, vi } from "vitest"
import * as settings from "#features/settings"
import { sentParcels, statusOf } from "../rules/goods"
import { Order } from "../rules/order"
import { paidOrder, unpaidOrder } from "../rules/test-rig"
import { cancel } from "./cancel"
import { dispatchUnseen } from "./dispatch-unseen"
import { packTheRest } from "./parcels"

vi.spyOn(settings, "currentShop").mockReturnValue({ settings: { closedDays: [] } })

const [TUESDAY, FRIDAY] = [new Date("2026-07-07T09:00:00Z"), new Date("2026-07-10T09:00:00Z")]
const slotOn = (day: string) => ({
  day,
  from: "10:00",
  to: "12:00",
  closesAt: "2026-07-01T17:00:00Z",
})

function packed(basket = {}) {
  const order = paidOrder(basket)
  packTheRest(order)
  return order
}

function send(order, vouched = {}, now = TUESDAY) {
  return () => dispatchUnseen(order, { packedByHand: [], ageChecked: [], ...vouched }, now)
}

test("what nobody has picked goes only if staff vouch for it, and never twice", () => {
  const order = paidOrder()
  expect(send(order)).toThrow("Nobody has picked it.")
  expect(send(order, { packedByHand: [order.id] })()).toBe(true)
  expect(send(order)()).toBe(false)
  expect([statusOf(order), sentParcels(order).length]).toEqual(["Shipped", 1])
})

test("no word of staff's sends what is unpaid, in a tote, unweighed or cancelled", () => {
  const [taken, cancelled] = [paidOrder(), paidOrder()]
  taken.add({ kind: "pickingBegun", pickerId: "mei", tote: 1 })
  cancel(cancelled, "staff")
  const pork = paidOrder({ lines: [{ weighed: { perKgPence: 900, stepGrams: 500 } }] })
  const vouched = { packedByHand: [taken.id] }
  expect(send(unpaidOrder(), vouched)).toThrow("not been paid")
  expect(send(taken, vouched)).toThrow("being picked")
  expect(send(pork, vouched)).toThrow("must weigh it")
  expect(send(cancelled, vouched)).toThrow("cancelled")
})

test("cold goods wait out a weekend, and a slot must be today's", () => {
  const cold = packed({
    lines: [{ temperature: "frozen" }],
    delivery: { time: "Next working day" },
  })
  expect(send(cold, {}, FRIDAY)).toThrow("Send it on Mon 13 Jul")
  expect(send(cold)()).toBe(true)
  for (const kind of ["van", "collection"]) {
    const on = (day: string) => send(packed({ delivery: { kind, slot: slotOn(day) } }))
    expect(on("2026-07-08")).toThrow("not due until")
    expect(on("2026-07-06")).toThrow("day has passed")
    expect(on("2026-07-07")()).toBe(true)
  }
})

test("a courier takes age-restricted goods only on staff's word, and no ID check is recorded", () => {
  const order = packed({ lines: [{ ageRestricted: true }] })
  expect(send(order)).toThrow("checks ID")
  expect(send(order, { ageChecked: [order.id] })()).toBe(true)
  expect(order.state.idChecked).toBe(false)
})

test("an addition is neither left behind nor sent unpicked", () => {
  const [first, made] = [packed(), paidOrder({ deliveryPence: 0 })]
  const sale = { ...made.sale, addsTo: first.id }
  const addition = new Order({ ...made.head, id: "order_2", displayId: 43, sale }, made.entries)
  addition.first = first
  first.additions = [addition]
  expect(send(addition)).toThrow("added to order 00000042")
  expect(send(first, { packedByHand: [first.id] })).toThrow("would stay behind")
  send(first, { packedByHand: [addition.id] })()
  expect(sentParcels(first)[0].additions).toEqual([addition.id])
})
