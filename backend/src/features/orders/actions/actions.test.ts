import fc from "fast-check"
import { expect, test } from "vitest"
import { sum } from "#contracts/common/pence"
import { Refusal } from "#platform/refusal"
import { concernsOf } from "../rules/concerns"
import { breakdownOf, returnedPence } from "../rules/credits"
import { eventSchema } from "../rules/events"
import { statusOf } from "../rules/goods"
import { describeEvent } from "../rules/history"
import { debtPence, moneyOf, netPence, paymentStatusOf } from "../rules/money"
import { newId, Order } from "../rules/order"
import { pointsUndone } from "../rules/points"
import { askForRefund, learnOfDispute, learnOfRefund } from "../rules/refunds"
import { paidOrder, unpaidOrder } from "../rules/test-rig"
import { cancel } from "./cancel"
import { pack } from "./parcels"
import { askPayment } from "./payments"
import {
  closeReturns,
  markRepaid,
  refundAgain,
  refundAmount,
  refundMissing,
  refundNamed,
} from "./refunds"
import { askReturn, cancelReturn } from "./returns"
import { decide, updateOrder } from "./update"

const basket = fc.record({
  lines: fc
    .array(
      fc.record({
        vatRate: fc.constantFrom(0, 5, 20),
        pricePence: fc.integer({ min: 1, max: 3000 }),
        percentOff: fc.constantFrom(0, 0, 10, 33, 100),
        quantity: fc.integer({ min: 1, max: 5 }),
      }),
      { minLength: 1, maxLength: 5 },
    )
    .map((lines) => lines.map((line, index) => ({ ...line, packId: `pack${index}` }))),
  deliveryPence: fc.constantFrom(0, 499),
  pointsSpent: fc.constantFrom(0, 77, 100_000),
})

const NO_REFUND = { lines: [], deliveryPence: 0, returned: false, note: "" }
const atStripe = (refund, status) => ({
  stripeId: refund.stripeId ?? refund.id,
  askedAs: refund.id,
  pence: refund.pence,
  status,
  cause: "",
  madeAt: "2999-01-01T00:00:00Z",
})

const ACTIONS: ((order: Order, packId: string, units: number, pence: number) => void)[] = [
  (order, packId, quantity) => refundMissing(order, { packId, quantity }),
  (order, packId, _units, pence) =>
    refundNamed(order, { ...NO_REFUND, returned: true, lines: [{ packId, pence }] }),
  (order, _pack, _units, pence) => refundNamed(order, { ...NO_REFUND, deliveryPence: pence }),
  (order, _pack, _units, pence) => refundAmount(order, pence, ""),
  (order, lineId, units) => pack(order, [{ lineId, units }]),
  (order) => updateOrder(order, { status: "Shipped" }),
  (order) => updateOrder(order, { paymentStatus: "Refunded", stillSend: true }),
  (order, lineId, units) =>
    askReturn(order, {
      returnId: newId("return"),
      lines: [{ lineId, units, reasonId: null, note: null }],
    }),
  (order) => cancelReturn(order, [...order.state.returns.keys()].at(-1) ?? ""),
  (order) =>
    order.state.refunds
      .slice(-1)
      .forEach((refund) => learnOfRefund(order, atStripe(refund, "failed"))),
  (order) => closeReturns(order),
  (order) => refundAgain(order),
  (order) => markRepaid(order),
  (order, _pack, _units, pence) => {
    if (pence <= netPence(order))
      learnOfRefund(order, { ...atStripe({ id: newId("re"), pence }, "paid"), askedAs: null })
  },
]

/** As the ledger does: an action that is refused leaves only what was stored. */
function attempt(stored: Order, action: (order: Order) => void) {
  const entries = stored.entries.map((entry) => ({
    ...entry,
    event: eventSchema.parse(JSON.parse(JSON.stringify(entry.event))),
  }))
  const order = new Order(stored.head, entries)
  try {
    action(order)
  } catch (error) {
    if (error instanceof Refusal) return stored
    throw error
  }
  askForRefund(order)
  return order
}

test("after any actions, the books balance and no unit is counted twice; cancelling then undoes every figure", () => {
  const step = fc.tuple(
    fc.constantFrom(...ACTIONS),
    fc.nat(4),
    fc.integer({ min: 1, max: 3 }),
    fc.integer({ min: 1, max: 900 }),
  )
  const property = fc.property(
    basket,
    fc.array(step, { maxLength: 14, size: "max" }),
    (bought, steps) => {
      let order = paidOrder(bought)
      const { breakdown, lines } = order.sale
      const notes = () => order.state.credits.map((credit) => breakdownOf(order, credit))
      for (const [action, index, units, pence] of steps) {
        order = attempt(order, (draft) =>
          action(draft, lines[index % lines.length].packId, units, pence),
        )
        const givenBack = sum(
          order.state.refunds.map((refund) => (refund.status === "failed" ? 0 : refund.pence)),
        )
        expect(givenBack + debtPence(order)).toBe(sum(notes().map(({ totalPence }) => totalPence)))
        expect(
          debtPence(order) === 0 ||
            concernsOf(order).some(({ steps }) => steps.includes("mark-repaid")),
        ).toBe(true)
        for (const line of order.state.lines) {
          expect(
            Math.min(line.left.units, line.left.pence, line.left.vatPence),
          ).toBeGreaterThanOrEqual(0)
          expect(
            Math.max(line.packed + line.dropped, line.missing + line.returned),
          ).toBeLessThanOrEqual(line.quantity)
        }
      }

      order = attempt(order, (draft) => cancel(draft, "staff"))
      for (const share of breakdown.rates) {
        const given = notes().flatMap(({ rates }) =>
          rates.filter(({ rate }) => rate === share.rate),
        )
        for (const kind of ["goods", "delivery"])
          for (const figure of ["grossPence", "vatPence"])
            expect(sum(given.map((credit) => credit[kind][figure]))).toBe(share[kind][figure])
      }
      // The credits alone undo the points, with no help from the cancellation.
      const credited = { sale: order.sale, state: { ...order.state, cancelled: null } }
      expect(pointsUndone(credited)).toEqual(order.sale.points)
      for (const { event } of order.entries)
        expect(describeEvent(order, event)).not.toMatch(/undefined|NaN/)
    },
  )
  fc.assert(property, { seed: 15, numRuns: 400 })
})

const dispute = (status, pence = 5499) => ({
  disputeId: "du_1",
  status,
  pence,
  cause: "fraudulent",
  refundable: status === "won",
})

test("a lost dispute meets what was owed before it credits any more, and a late win refunds nothing", () => {
  const order = paidOrder()
  learnOfDispute(order, dispute("open"))
  refundMissing(order, { packId: "sweets", quantity: 4 })
  for (const status of ["lost", "lost", "won"]) {
    askForRefund(order)
    learnOfDispute(order, dispute(status))
  }
  askForRefund(order)
  expect([order.state.credits.map(({ pence }) => pence), order.state.refunds]).toEqual([
    [1000, 4499],
    [],
  ])
  expect(concernsOf(order)[0].title).toMatch(/overturned/)
})

test.each(["failed", "waiting"])(
  "a refund made at Stripe for a %s one settles it, with no second credit note",
  (state) => {
    const order = paidOrder()
    refundMissing(order, { packId: "sweets", quantity: 4 })
    askForRefund(order)
    if (state === "failed") learnOfRefund(order, atStripe(order.state.refunds[0], "failed"))
    learnOfRefund(order, {
      stripeId: "re_2",
      askedAs: null,
      pence: 1000,
      status: "paid",
      cause: "",
      madeAt: "2999-01-01T00:00:00Z",
    })
    askForRefund(order)
    expect([order.state.credits.length, concernsOf(order)]).toEqual([1, []])
    expect(moneyOf(order)).toMatchObject({ debtPence: 0, refundingPence: 0 })
  },
)

test("a payment link needs attention after three days", () => {
  const order = unpaidOrder()
  askPayment(order)
  const after = (hours: number) => concernsOf(order, new Date(Date.now() + hours * 3_600_000))
  expect([after(71), after(73)]).toMatchObject([[], [{ title: "£54.99 has not been paid" }]])
})

function withSweetsReturned(basket = {}) {
  const order = paidOrder(basket)
  updateOrder(order, { status: "Shipped" })
  askReturn(order, {
    returnId: "return_1",
    lines: [{ lineId: "sweets", units: 2, reasonId: null, note: null }],
  })
  return order
}

test.each([300, 500, 800])(
  "a bare %ip goes to the returned goods first, and leaves nothing due on them",
  (pence) => {
    const order = withSweetsReturned({ lines: [{ packId: "sweets" }, { packId: "crisps" }] })
    refundAmount(order, pence, "")
    expect(order.state.credits).toMatchObject([{ pence }])
    expect(order.state.credits[0].lines[0]).toMatchObject({
      lineId: "sweets",
      units: 2,
      pence: Math.min(pence, 500),
    })
    expect(returnedPence(order)).toBe(0)
  },
)

test("an unpaid order that is reduced to nothing can still be sent", () => {
  const order = unpaidOrder({ lines: [{ packId: "sweets" }], deliveryPence: 0 })
  askPayment(order)
  refundNamed(order, { ...NO_REFUND, lines: [{ packId: "sweets", pence: 1000 }] })
  decide(order, true)
  updateOrder(order, { status: "Shipped" })
  expect([statusOf(order), paymentStatusOf(order)]).toEqual(["Shipped", "Paid"])
})

test("a cancellation is refused if a colleague has sent the order since it was read", () => {
  const order = withSweetsReturned()
  expect(() => updateOrder(order, { status: "Cancelled", sentBefore: 0 })).toThrow("just been sent")
})
