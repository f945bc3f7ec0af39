import { expect, test } from "vitest"
import { dispatch } from "../actions/parcels"
import { closeReturns, refundMissing, refundNamed } from "../actions/refunds"
import { askReturn, receiveReturn } from "../actions/returns"
import { updateOrder } from "../actions/update"
import { hasGoodsToSend } from "./goods"
import { describeEvent } from "./history"
import { pointsUndone } from "./points"
import { paidOrder } from "./test-rig"

const NO_REFUND = { lines: [], deliveryPence: 0, returned: false, note: "" }
const threeAtAPound = (pointsSpent: number) =>
  paidOrder({ lines: [{ packId: "tea", quantity: 3, pricePence: 100 }], pointsSpent })

function takeOneBack(order, returnId: string) {
  const line = { lineId: "tea", units: 1 }
  askReturn(order, { returnId, lines: [{ ...line, reasonId: null, note: null }] })
  receiveReturn(order, { returnId, lines: [{ ...line, fit: 1 }], locationId: null })
}

test("a lower price takes back what it earned, and returns its share of what was spent", () => {
  const order = paidOrder({
    lines: [{ packId: "tea", quantity: 1, pricePence: 1351 }],
    pointsSpent: 101,
  })
  refundNamed(order, { ...NO_REFUND, lines: [{ packId: "tea", pence: 625 }] })
  expect(pointsUndone(order)).toEqual({ earned: 6, spent: 50 })
})

test.each([
  [300, [100, 200, 300]],
  [299, [99, 199, 299]],
  [30, [10, 20, 30]],
])("%i points come back a unit at a time, however little money was paid", (spent, expected) => {
  const order = threeAtAPound(spent)
  const back = expected.map(() => {
    refundMissing(order, { packId: "tea", quantity: 1 })
    return pointsUndone(order).spent
  })
  expect(back).toEqual(expected)
})

test("an item that a code made free took no points, and gives none back", () => {
  const lines = [
    { packId: "gift", quantity: 1, pricePence: 400, percentOff: 100 },
    { packId: "tea", quantity: 1, pricePence: 100 },
  ]
  const back = lines.map(({ packId }) => {
    const order = paidOrder({ lines, pointsSpent: 100 })
    refundMissing(order, { packId, quantity: 1 })
    return pointsUndone(order).spent
  })
  expect(back).toEqual([0, 100])
})

test("goods that only points paid for give them back on arriving, once", () => {
  const order = threeAtAPound(300)
  dispatch(order)
  takeOneBack(order, "first")
  expect(pointsUndone(order).spent).toBe(100)
  takeOneBack(order, "second")
  expect([pointsUndone(order).spent, order.state.refunds]).toEqual([200, []])
})

test("a return for which nothing is due gives no points back", () => {
  const order = threeAtAPound(150)
  dispatch(order)
  takeOneBack(order, "first")
  closeReturns(order)
  expect(pointsUndone(order).spent).toBe(0)
})

test("refunding the delivery alone returns none, and refunding the order returns all", () => {
  const [late, refunded] = [threeAtAPound(300), threeAtAPound(300)]
  for (const order of [late, refunded]) dispatch(order)
  refundNamed(late, { ...NO_REFUND, deliveryPence: 499 })
  updateOrder(refunded, { paymentStatus: "Refunded" })
  expect([pointsUndone(late).spent, pointsUndone(refunded).spent]).toEqual([0, 300])
})

test("goods that points paid for still go when the delivery is refunded, but not when the order is", () => {
  const [late, refunded] = [threeAtAPound(300), threeAtAPound(300)]
  refundNamed(late, { ...NO_REFUND, deliveryPence: 499 })
  updateOrder(refunded, { paymentStatus: "Refunded" })
  expect([late, refunded].map(hasGoodsToSend)).toEqual([true, false])
})

test("the history names the points of each credit", () => {
  const lines = [300, 150].map((spent) => {
    const order = threeAtAPound(spent)
    refundMissing(order, { packId: "tea", quantity: 1 })
    return describeEvent(order, order.entries.at(-1).event).split(" credited")[0]
  })
  expect(lines).toEqual(["100 reward points", "£0.50 and 50 reward points"])
})
