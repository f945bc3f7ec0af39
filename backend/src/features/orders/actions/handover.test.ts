import { expect, test } from "vitest"
import { concernsOf } from "../rules/concerns"
import { doorHoldOf, doorStageOf, isForDoor, unitsForDoor } from "../rules/door"
import { statusOf } from "../rules/goods"
import { whySlotIsFixed } from "../rules/handover"
import { mailsDue } from "../rules/mails/mails-due"
import { paidOrder, unpaidOrder } from "../rules/test-rig"
import { cancel } from "./cancel"
import { bringBack, handOver, setOut, undoHandOver } from "./handover"
import { deliver, pack, ship } from "./parcels"
import { refundMissing } from "./refunds"
import { updateOrder } from "./update"

const slot = { day: "2026-07-02", from: "10:00", to: "12:00", closesAt: "2026-07-01T17:00:00Z" }
// In summer the day begins at 23:00 UTC.
const [EVE, DAY, AFTER] = ["01T22:59", "01T23:00", "02T23:00"].map(
  (at) => new Date(`2026-07-${at}Z`),
)
const BASKET = {
  lines: [
    { packId: "rice", quantity: 1 },
    { packId: "sake", quantity: 1, ageRestricted: true },
  ],
  delivery: { kind: "van", slot },
}

function outOrder() {
  const order = paidOrder(BASKET)
  setOut(order, false, DAY)
  return order
}

function subjects(order) {
  const shop = { name: "Shop", address: "", email: "", phone: "", vatNumber: "" }
  const facts = { order, shop, origin: "", link: "", estimate: null, documents: new Map() }
  return [...mailsDue(facts).values()].map((write) => write().subject)
}
const ON_ITS_WAY = "Your Shop order 00000042 is on its way"

test("an order sets out on its day, or earlier if that is meant, and never later", () => {
  const order = paidOrder(BASKET)
  expect(() => setOut(order, false, EVE)).toThrow("not due until Thu 2 Jul")
  expect(() => handOver(order, true, EVE)).toThrow("not due until")
  expect(() => setOut(order, true, AFTER)).toThrow("Its day has passed")
  setOut(order, true, EVE)
  expect([statusOf(order), doorStageOf(order)]).toEqual(["Shipped", "out"])
})

test("the shopper hears once, however it was packed and however often it is pressed", () => {
  const order = paidOrder(BASKET)
  pack(order, [{ lineId: "rice", units: 1 }])
  for (let time = 0; time < 2; time++) setOut(order, false, DAY)
  for (let time = 0; time < 2; time++) handOver(order, true, DAY)
  const { length } = order.entries
  setOut(order, false, DAY)
  expect([order.entries.length, statusOf(order)]).toEqual([length, "Delivered"])
  expect(subjects(order)).toEqual([ON_ITS_WAY])
})

test("a delivery that never set out is recorded late, with no word that it is coming", () => {
  const order = paidOrder(BASKET)
  expect(() => bringBack(order, "nobodyIn", "")).toThrow("not on the van")
  handOver(order, true, AFTER)
  expect([statusOf(order), subjects(order)]).toEqual(["Delivered", []])
})

test("a Delivered that is undone needs its ID check again, from any screen", () => {
  const order = outOrder()
  expect(() => handOver(order, false, DAY)).toThrow("age-restricted")
  handOver(order, true, DAY)
  expect(() => bringBack(order, "noId", "")).toThrow("marked Delivered")
  for (let time = 0; time < 2; time++) undoHandOver(order)
  bringBack(order, "noId", "")
  expect(doorStageOf(order)).toBe("missed")
  expect(() => handOver(order, false, DAY)).toThrow("age-restricted")
  expect(() => updateOrder(order, { status: "Delivered" })).toThrow("age-restricted")
  handOver(order, true, DAY)
  expect([statusOf(order), concernsOf(order), order.state.missed]).toEqual(["Delivered", [], null])
})

test("what comes back needs attention until it has a new slot, and then goes again", () => {
  const order = outOrder()
  for (const reason of ["nobodyIn", "other"]) bringBack(order, reason, "Rang twice")
  expect(concernsOf(order)).toMatchObject([
    { cause: expect.stringContaining("Nobody in: Rang twice") },
  ])
  expect(() => setOut(order, false, DAY)).toThrow("new slot")
  order.add({ kind: "slotMoved", slot: { ...slot, day: "2026-07-03" } })
  expect([doorStageOf(order), concernsOf(order)]).toEqual(["waiting", []])
  expect(() => bringBack(order, "nobodyIn", "")).toThrow("not on the van")
  for (let time = 0; time < 2; time++) setOut(order, false, AFTER)
  expect(subjects(order)).toEqual([
    ON_ITS_WAY,
    expect.stringContaining("could not deliver"),
    expect.stringContaining("has moved"),
    ON_ITS_WAY,
  ])
})

test("one that set out by mistake is stepped back, moved, and sent again", () => {
  const order = outOrder()
  expect(whySlotIsFixed(order, "staff", DAY)).toContain("out for delivery")
  updateOrder(order, { status: "Processing" })
  expect([doorStageOf(order), whySlotIsFixed(order, "staff", DAY)]).toEqual(["waiting", null])
  setOut(order, false, DAY)
  expect([doorStageOf(order), subjects(order)]).toEqual(["out", [ON_ITS_WAY, ON_ITS_WAY]])
})

test("a parcel that arrived ahead is not in the bags", () => {
  const order = paidOrder(BASKET)
  pack(order, [{ lineId: "rice", units: 1 }])
  ship(order, order.state.parcels[0].id, [])
  deliver(order, order.state.parcels[0].id, true)
  setOut(order, false, DAY)
  expect(order.state.lines.map((line) => unitsForDoor(order, line))).toEqual([0, 1])
  expect(subjects(order).at(-1)).toContain("The rest of your")
})

test("an order that is held neither sets out nor is handed over", () => {
  const [disputed, empty, refunded] = [paidOrder(BASKET), paidOrder(BASKET), outOrder()]
  const dispute = { disputeId: "dp", status: "open", pence: 1, cause: "", refundable: false }
  disputed.add({ kind: "disputeMoved", ...dispute })
  for (const packId of ["rice", "sake"]) refundMissing(empty, { packId, quantity: 1 })
  updateOrder(refunded, { paymentStatus: "Refunded" })
  for (const [order, why] of [
    [unpaidOrder(BASKET), /not been paid/],
    [disputed, /disputing/],
    [empty, /nothing left/],
    [refunded, /refunded in full/],
  ]) {
    expect(() => setOut(order, false, DAY)).toThrow(why)
    expect(() => handOver(order, true, DAY)).toThrow(why)
  }
})

test("a recall stops it at the door, until the goods are out of the bag", () => {
  const order = outOrder()
  order.stock.recalls = [{ id: "recall", packId: "rice", units: 1, stopped: false }]
  expect(() => handOver(order, true, DAY)).toThrow("recalled goods")
  refundMissing(order, { packId: "rice", quantity: 1 })
  expect(doorHoldOf(order, DAY)).toBeNull()
})

test("the driver hears of a cancelled order only if its bags could be on the van", () => {
  const [unsent, out, delivered] = [paidOrder(BASKET), outOrder(), outOrder()]
  handOver(delivered, true, DAY)
  for (const order of [unsent, out, delivered]) cancel(order, "staff")
  expect([isForDoor(unsent, false), isForDoor(unsent, true)]).toEqual([false, true])
  expect([isForDoor(out, false), isForDoor(delivered, true)]).toEqual([true, false])
  expect(() => handOver(out, true, DAY)).toThrow(
    "Do not deliver this order. It has been cancelled.",
  )
})
