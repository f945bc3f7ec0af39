import fc from "fast-check"
import { expect, test } from "vitest"
import { sum } from "#contracts/common/pence"
import { PROBLEM_REASON_NAMES } from "#contracts/orders/problems"
import { LOOSE } from "#contracts/stock/date-mark"
import { Refusal } from "#platform/refusal"
import { concernsOf } from "../rules/concerns"
import { eventSchema } from "../rules/events"
import { packedParcels, shortUnits } from "../rules/goods"
import { netPence } from "../rules/money"
import { Order } from "../rules/order"
import { stageOf } from "../rules/picking"
import { ownProblemsOf } from "../rules/problems"
import { paidOrder } from "../rules/test-rig"
import { cancel } from "./cancel"
import { dispatch } from "./parcels"
import { reportProblem, settleProblem, turnDownAtDoor } from "./problems"
import { refundMissing, refundNamed } from "./refunds"
import { act, pick, swapFor } from "./test-rig"

const DAY_MS = 24 * 60 * 60 * 1000

function sentOrder() {
  const order = paidOrder()
  dispatch(order)
  return order
}

function report(order: Order, more: object = {}, now?: Date) {
  const { packId = "sweets" } = more
  const { id } = order.state.lines.find((line) => line.packId === packId)!
  const reportsBefore = order.state.problems.filter(({ lineId }) => lineId === id).length
  reportProblem(
    order,
    { packId, reason: "damaged", quantity: 1, note: "", reportsBefore, ...more },
    now,
  )
  return order.state.problems.at(-1)!.id
}

function settle(order: Order, problemId: string, more: object = {}) {
  act(order, () => settleProblem(order, { problemId, outcome: "refunded", note: "", ...more }))
}

function reduce(order: Order, pence: number, packId = "sweets") {
  const input = { lines: [{ packId, pence }], deliveryPence: 0, returned: false, note: "" }
  act(order, () => refundNamed(order, input))
}

const refundsOf = ({ state }: Order) => state.refunds.map(({ pence }) => pence)
const dueOf = (order: Order) => concernsOf(order).map(({ pence }) => pence)

/** Two of the four sweets are swapped for two at £2.00. */
function swappedOrder() {
  const batch = { ...LOOSE, itemId: "item", each: 1, units: 2, code: "L7" }
  const order = pick(paidOrder(), {
    sweets: { units: 2, swap: swapFor({ pricePence: 200 }, 2), swapBatches: [batch] },
  })
  return { order, line: order.state.lines.at(-1)! }
}

test("a report is made once, on goods that were sent, in time, and for no more than is left", () => {
  expect(() => report(paidOrder())).toThrow(/has not left the shop/)
  const order = sentOrder()
  expect(() => report(order, { reason: "turnedDown" })).toThrow(/Only a substitute/)
  const after = (days: number) => new Date(Date.now() + days * DAY_MS)
  expect(() => report(order, {}, after(16))).toThrow(/over 14 days/)
  for (const now of [after(13), after(16)])
    report(order, { quantity: 3, note: "Crushed", reportsBefore: 0 }, now)
  expect(() => report(order, { reportsBefore: 0 })).toThrow(/just been reported/)
  expect(() => report(order, { quantity: 2 })).toThrow(/1 at most/)
  expect(dueOf(order)).toEqual([750])
  expect(JSON.stringify(order.entries)).not.toContain("Crushed")
})

test("it is settled once, at the amount that was shown, and a refusal needs a word", () => {
  const order = sentOrder()
  const [first, second] = [report(order, { reason: "missing" }), report(order, { quantity: 3 })]
  expect(() => settle(order, first, { pence: 1 })).toThrow(/£2.50 is now due/)
  settle(order, first, { pence: 250 })
  expect(() => settle(order, first)).toThrow(/accepted already/)
  expect(() => settle(order, second, { outcome: "declined" })).toThrow(/Tell the customer why/)
  settle(order, second, { outcome: "declined", note: "They were whole" })
  expect(() => report(order)).toThrow(/reported, returned or refunded already/)
  expect([refundsOf(order), concernsOf(order), shortUnits(order.state.lines[0])]).toEqual([
    [250],
    [],
    1,
  ])
  expect(JSON.stringify(order.entries)).not.toContain("They were whole")
})

test("whatever a colleague has refunded on the line since is not refunded again", () => {
  const order = sentOrder()
  const [first, second, third] = [report(order), report(order), report(order)]
  act(order, () => refundMissing(order, { packId: "sweets", quantity: 1 }))
  expect(dueOf(order)).toEqual([250, 250])
  reduce(order, 300)
  expect(dueOf(order)).toEqual([200])
  for (const id of [first, second]) expect(() => settle(order, id)).toThrow(/in another way/)
  settle(order, third)
  expect(sum(refundsOf(order))).toBe(750)
  report(order, { packId: "rice" })
  cancel(order, "staff")
  expect(concernsOf(order).filter(({ problem }) => problem)).toEqual([])
})

test("a substitute that is turned down in the shop comes out, and the rest stays packed as it was picked", () => {
  const { order, line } = swappedOrder()
  expect(() => report(order, { packId: line.packId })).toThrow(/has not left/)
  settle(order, report(order, { packId: line.packId, reason: "turnedDown" }))
  expect([refundsOf(order), stageOf(order), shortUnits(line)]).toEqual([[100, 200], "packed", 0])
  expect(packedParcels(order)).toMatchObject([
    {
      lines: [{ units: 2 }, { lineId: line.id, units: 1 }, { units: 2 }],
      batches: [{ code: "L7", units: 1 }],
    },
  ])
  act(order, () => refundMissing(order, { packId: line.packId, quantity: 1 }))
  expect([stageOf(order), packedParcels(order)[0].batches]).toEqual(["packed", []])
})

test.each([true, false])(
  "once it has left, staff must say whether it came back (%s)",
  (cameBack) => {
    const { order, line } = swappedOrder()
    dispatch(order)
    turnDownAtDoor(order, [line.id, "rice"])
    turnDownAtDoor(order, [line.id])
    const [{ id }, ...more] = order.state.problems
    expect([more, refundsOf(order)]).toEqual([[], [100]])
    expect(() => settle(order, id)).toThrow(/whether it came back/)
    settle(order, id, { cameBack })
    expect([refundsOf(order), line.returned, concernsOf(order)]).toEqual([
      [100, 400],
      cameBack ? 2 : 0,
      [],
    ])
  },
)

test("whatever is reported, settled and refunded, no line goes below nothing, and the rest comes to nothing", () => {
  const step = fc.record({
    what: fc.constantFrom(
      "report",
      "report",
      "settle",
      "settle",
      "decline",
      "missing",
      "reduce",
      "send",
    ),
    which: fc.nat(9),
    reason: fc.constantFrom(...PROBLEM_REASON_NAMES),
    quantity: fc.integer({ min: 1, max: 3 }),
    pence: fc.integer({ min: 1, max: 400 }),
    cameBack: fc.boolean(),
  })
  const basket = fc.record({ percentOff: fc.nat(40), pointsSpent: fc.constantFrom(0, 333, 9999) })
  const property = fc.property(
    basket,
    fc.array(step, { maxLength: 25, size: "max" }),
    ({ percentOff, pointsSpent }, steps) => {
      const order = paidOrder({
        lines: [{ packId: "sweets", quantity: 7, pricePence: 133, percentOff }],
        pointsSpent,
      })
      pick(order, { sweets: { units: 4, swap: swapFor({ pricePence: 101, vatRate: 0 }, 3) } })
      for (const { what, which, reason, quantity, pence, cameBack } of steps) {
        const { lines, problems } = order.state
        const [{ packId }, id] = [lines[which % 2], problems[which % problems.length]?.id]
        const before = order.entries.length
        try {
          if (what === "report") report(order, { packId, reason, quantity })
          if (what === "settle") settle(order, id, { cameBack })
          if (what === "decline") settle(order, id, { outcome: "declined", note: "No" })
          if (what === "missing") act(order, () => refundMissing(order, { packId, quantity }))
          if (what === "reduce") reduce(order, pence, packId)
          if (what === "send") dispatch(order)
        } catch (error) {
          if (!(error instanceof Refusal)) throw error
          if (what !== "send") expect(order.entries).toHaveLength(before)
        }
        for (const { left, quantity, missing, dropped, packed, returned, shipped } of lines) {
          expect(
            Math.min(
              ...Object.values(left),
              quantity - missing,
              quantity - dropped - packed,
              shipped - returned,
            ),
          ).toBeGreaterThanOrEqual(0)
          if (left.units === 0) expect(left).toEqual({ units: 0, pence: 0, vatPence: 0 })
        }
      }
      const stored = order.entries.map((entry) => ({
        ...entry,
        event: eventSchema.parse(entry.event),
      }))
      expect(new Order(order.head, stored).state.problems).toEqual(order.state.problems)
      act(order, () => cancel(order, "staff"))
      expect([netPence(order), sum(refundsOf(order))]).toEqual([0, order.sale.breakdown.totalPence])
      expect(ownProblemsOf(order).reported.filter(({ status }) => status === "open")).toEqual([])
    },
  )
  fc.assert(property, { seed: 19, numRuns: 150 })
})
