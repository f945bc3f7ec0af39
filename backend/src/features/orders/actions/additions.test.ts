import fc from "fast-check"
import { expect, test } from "vitest"
import { Refusal } from "#platform/refusal"
import { isJoined, leftBehind, whyNoMore } from "../rules/additions"
import { doorStageOf } from "../rules/door"
import { isDispatched, sentParcels, statusOf } from "../rules/goods"
import { netPence } from "../rules/money"
import { Order } from "../rules/order"
import { paidOrder, unpaidOrder } from "../rules/test-rig"
import { keepUp, packWith, refuseGoingAlone, rejoin } from "./additions"
import { cancel } from "./cancel"
import { bringBack, handOver, setOut, undoHandOver } from "./handover"
import { dispatch, packTheRest } from "./parcels"
import { track } from "./tracking"

const NOW = new Date("2026-07-02T07:00:00Z")
const SLOT = { day: "2026-07-02", from: "10:00", to: "12:00", closesAt: "2026-07-01T17:00:00Z" }
const delivery = { kind: "van", slot: SLOT }

function pair({ make = paidOrder, ageRestricted = false } = {}) {
  const first = paidOrder({ delivery })
  const made = make({ delivery, deliveryPence: 0, lines: [{ packId: "wine", ageRestricted }] })
  const sale = { ...made.sale, addsTo: first.id }
  const addition = new Order({ ...made.head, id: "order_2", displayId: 43, sale }, made.entries)
  addition.first = first
  first.additions = [addition]
  return { first, addition }
}

test("an order can be added to until it is picked, packed or cancelled, or its slot begins", () => {
  const after = (change, now = NOW) => {
    const { first } = pair()
    change(first)
    return whyNoMore(first, now)
  }
  const begin = (order) => order.add({ kind: "pickingBegun", pickerId: "mei", tote: 1 })
  expect(after(() => undefined)).toBeNull()
  expect(after(begin)).toContain("started picking")
  expect(after((first) => begin(first.additions[0]))).toContain("started picking")
  expect(after(packTheRest)).toContain("packed")
  expect(after((first) => cancel(first, "staff"))).toContain("cancelled")
  expect(after(() => undefined, new Date("2026-07-02T09:30:00Z"))).toContain("has begun")
})

test("one that is unpaid or unpacked when the first leaves is never marked as sent", () => {
  for (const make of [paidOrder, unpaidOrder]) {
    const { first, addition } = pair({ make })
    if (make === unpaidOrder) packWith(first, [addition.id])
    dispatch(first)
    // Too late, though nothing has followed the first yet.
    if (make === unpaidOrder)
      addition.add({ kind: "paid", method: "cash", pence: 1, intentId: null })
    packTheRest(addition)
    keepUp(addition, first)
    expect([isDispatched(addition), isJoined(addition)]).toEqual([false, false])
    expect(leftBehind(addition)).toMatchObject([{ steps: ["went-with-first", "cancel"] }])
    rejoin(addition)
    expect([statusOf(addition), isJoined(addition)]).toEqual(["Shipped", true])
  }
})

test("one that has gone by itself is not cancelled with the first", () => {
  const { first, addition } = pair()
  dispatch(first)
  keepUp(addition, first)
  dispatch(addition)
  cancel(first, "staff")
  keepUp(addition, first)
  expect(statusOf(addition)).toBe("Shipped")
})

test("what came back of an addition is restocked when its first order is cancelled", () => {
  const { first, addition } = pair()
  packWith(first, [addition.id])
  dispatch(first)
  keepUp(addition, first)
  const back = (quantity) => [{ additionId: addition.id, packId: "wine", quantity }]
  expect(() => cancel(first, "staff", back(99))).toThrow("can have come back")
  cancel(first, "staff", back(1))
  keepUp(addition, first)
  expect(addition.entries.map(({ event }) => event)).toContainEqual(
    expect.objectContaining({
      kind: "returnReceived",
      lines: [expect.objectContaining({ fit: 1 })],
    }),
  )
  expect([statusOf(addition), netPence(addition)]).toEqual(["Cancelled", 0])
})

test("it can be cancelled alone, but not sent alone", () => {
  const judge = (change) => () => {
    const { first, addition } = pair()
    change(addition)
    refuseGoingAlone(first, addition.entries.slice(addition.stored))
  }
  expect(judge((order) => cancel(order, "shopper"))).not.toThrow()
  expect(judge(dispatch)).toThrow("added to order 00000042")
  expect(judge((order) => track(order, "AB123456785GB"))).toThrow("goes with it")
})

const STEPS = {
  setOut: (order) => setOut(order, false, NOW),
  handOver: (order) => handOver(order, true, NOW),
  undoHandOver,
  bringBack: (order) => bringBack(order, "nobodyIn", ""),
  rebook: (order) => order.add({ kind: "slotMoved", slot: SLOT }),
  move: (order) => order.add({ kind: "slotMoved", slot: { ...SLOT, to: "13:00" } }),
  track: (order) => track(order, `PARCEL${order.entries.length}`),
  cancel: (order) => cancel(order, "staff"),
}

test("whatever befalls the first, and however much is missed in a crash, one catching up is enough", () => {
  const step = fc.record({ name: fc.constantFrom(...Object.keys(STEPS)), crashes: fc.boolean() })
  fc.assert(
    fc.property(fc.array(step, { maxLength: 10 }), fc.boolean(), (steps, ageRestricted) => {
      const { first, addition } = pair({ ageRestricted })
      packTheRest(addition)
      for (const { name, crashes } of steps) {
        try {
          STEPS[name](first)
        } catch (error) {
          if (!(error instanceof Refusal)) throw error
        }
        if (crashes) continue
        keepUp(addition, first)
        const { length } = addition.entries
        keepUp(addition, first)
        expect(addition.entries).toHaveLength(length)
        expect(doorStageOf(addition)).toBe(doorStageOf(first))
        expect(netPence(addition) === 0).toBe(first.state.cancelled !== null)
        expect(sentParcels(addition).every(({ quiet }) => quiet)).toBe(true)
        if (!first.state.cancelled) expect(addition.state.slot).toEqual(first.state.slot)
      }
    }),
    { seed: 19, numRuns: 500 },
  )
})
