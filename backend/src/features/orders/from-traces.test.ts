import { expect, test } from "vitest"
import { cartLine } from "../books/rules/test-rig"
import { orderFromTraces } from "./from-traces"
import { breakdownOf, creditOfRest, returnedPence } from "./rules/credits"
import { statusOf } from "./rules/goods"
import { paidOrder } from "./rules/test-rig"

const BOUGHT = [
  { packId: "rice", quantity: 1, pricePence: 4000, totalPence: 4000, vatRate: 0 },
  { packId: "sweets", quantity: 1, pricePence: 1200, totalPence: 1200, vatRate: 20 },
]
const day = (date: number) => `2026-12-0${date}T10:00:00Z`
const parcel = (...packIds: string[]) => ({
  ...{ id: "ful_1", at: day(2), shippedAt: day(2), deliveredAt: null, quiet: false, tracking: [] },
  lines: packIds.map((lineId) => ({ lineId, units: 1 })),
})

function migrate(traces: object, notes = new Map(), bought = BOUGHT) {
  const { sale, head } = paidOrder({ lines: bought, deliveryPence: 0 })
  const snapshot = { ...sale, lines: bought.map(cartLine), demo: false, details: head.contact }
  return orderFromTraces(
    { ...head, items: sale.lines.map((line) => ({ ...line, discountPence: 0, pointsPence: 0 })) },
    {
      checkout: { id: "chk_1", cart_id: "cart_1", account_id: null, page_id: "cs_1", snapshot },
      payment: { paidAt: day(1), released: false, intentId: "pi_1", refunds: [] },
      ...{ refunds: [], parcels: [], returns: [], missingUnpaid: [], ...traces },
    },
    notes,
  )
}

test("a return that was refunded as a bare amount keeps its credit note's figures, and is not offered again", () => {
  const none = { grossPence: 0, vatPence: 0 }
  const rates = [
    { rate: 20, goods: { grossPence: 277, vatPence: 46 }, delivery: none },
    { rate: 0, goods: { grossPence: 923, vatPence: 0 }, delivery: none },
  ]
  const order = migrate(
    {
      parcels: [parcel("rice", "sweets")],
      returns: [
        {
          id: "return_1",
          at: day(3),
          lines: [{ lineId: "sweets", units: 1, received: 1, damaged: 0 }],
        },
      ],
      refunds: [{ id: "ref_1", at: day(4), by: null, pence: 1200, note: null, line: null }],
    },
    new Map([["ref_1", { rates }]]),
  )
  expect(breakdownOf(order, order.state.credits[0]).rates).toEqual(rates)
  expect(returnedPence(order)).toBe(0)
  expect(breakdownOf(order, creditOfRest(order))).toMatchObject({
    totalPence: 4000,
    vatPence: 200 - 46,
  })
})

test("an order that was partly shipped has the rest still to send", () => {
  expect(statusOf(migrate({ parcels: [parcel("rice")] }))).toBe("Processing")
})

test("a note for everything also credits goods that cost no money, whose rate it leaves out", () => {
  const bought = [BOUGHT[0], { ...BOUGHT[1], percentOff: 100 }]
  const sold = paidOrder({ lines: bought, deliveryPence: 0 })
  const note = breakdownOf(sold, creditOfRest(sold))
  const refunds = [{ id: "ref_1", at: day(3), by: null, pence: 4000, line: null, note: null }]
  const order = migrate({ refunds }, new Map([["ref_1", note]]), bought)
  expect(note.rates.map(({ rate }) => rate)).toEqual([0])
  expect(order.state.lines.map(({ left }) => left.units)).toEqual([0, 0])
})
