import fc from "fast-check"
import { expect, test } from "vitest"
import { sum } from "#contracts/common/pence"
import { creditNoteFor, invoiceFor, substitutesInvoiceFor } from "../rules/documents"
import { eventSchema } from "../rules/events"
import { netPence } from "../rules/money"
import { Order } from "../rules/order"
import { linesToPick } from "../rules/picking"
import { pointsUndone } from "../rules/points"
import { askForRefund } from "../rules/refunds"
import { paidOrder } from "../rules/test-rig"
import { cancel } from "./cancel"
import { packTheRest, unpackAll } from "./parcels"
import { finishPicking } from "./picking"
import { swapFor } from "./test-rig"

const PORK = { packId: "pork", quantity: 2, pricePence: 495, vatRate: 0 }
const weighed = { perKgPence: 900, stepGrams: 500 }

/** As the ledger does, through its stored form. Gives the refunds that it asked for. */
function finish(order: Order, found: (line, index: number) => object, goesAlone = true) {
  const before = order.state.refunds.length
  order.stored = order.entries.length
  const picked = linesToPick(order).map((line, index) => {
    const nothing = { units: 0, grams: null, swap: null, batches: [], swapBatches: [] }
    return [line.id, { ...nothing, ...found(line, index) }] as const
  })
  finishPicking(order, new Map(picked), goesAlone)
  askForRefund(order)
  const stored = order.entries.map((entry) => ({
    ...entry,
    event: eventSchema.parse(JSON.parse(JSON.stringify(entry.event))),
  }))
  expect(netPence(new Order(order.head, stored))).toBe(netPence(order))
  return order.state.refunds.slice(before).map(({ pence }) => pence)
}

test.each([
  [940, [144]],
  [1150, []],
])("2 × 500 g at £9.00/kg that weigh %i g give back %j", (grams, refunds) => {
  const order = paidOrder({ lines: [{ ...PORK, weighed }] })
  expect(() => packTheRest(order)).toThrow(/charged by weight/)
  expect(finish(order, () => ({ units: 2, grams }))).toEqual(refunds)
})

test("weighing again after unpacking gives back only a further difference", () => {
  const order = paidOrder({ lines: [{ ...PORK, weighed }] })
  const refunds = [940, 1000, 900].map((grams) => {
    unpackAll(order)
    return finish(order, () => ({ units: 2, grams }))
  })
  expect(refunds).toEqual([[144], [], [36]])
})

test.each([
  ["a dearer pack costs no more", {}, swapFor({ pricePence: 900 }, 2), []],
  ["a cheaper one costs its own price", {}, swapFor({ pricePence: 400 }, 2), [190]],
  ["an offer is kept", { percentOff: 20 }, swapFor({ pricePence: 400 }, 2), [152]],
  ["two small packs count together", {}, swapFor({ pricePence: 200 }, 2, 4), [190]],
  ["a fixed pack is not charged a ceiling", { weighed }, swapFor({ pricePence: 900 }, 2), [90]],
  [
    "the lower price per kg holds",
    { weighed },
    swapFor({ weighed: { ...weighed, perKgPence: 1200 } }, 2, 2, 940),
    [144],
  ],
])("as a substitute, %s", (_, terms, swap, refunds) => {
  expect(finish(paidOrder({ lines: [{ ...PORK, ...terms }] }), () => ({ swap }))).toEqual(refunds)
})

test("a substitute does not send a failed refund to the card again", () => {
  const order = paidOrder({ lines: [{ ...PORK, weighed }] })
  finish(order, () => ({ units: 2, grams: 940 }))
  const [{ id: refundId }] = order.state.refunds
  order.add({ kind: "refundMoved", refundId, status: "failed", stripeId: "re_1", cause: "Closed" })
  unpackAll(order)
  expect(finish(order, () => ({ swap: swapFor({ pricePence: 900 }, 2) }))).toEqual([])
  expect(order.state.failedPence).toBe(144)
})

test("after unpacking, weighed goods need a picker again, and substitutes keep their rate and their own ids", () => {
  const order = paidOrder({ lines: [{ packId: "tin" }, { ...PORK, weighed }] })
  const dearer = swapFor({ weighed: { ...weighed, perKgPence: 1200 } }, 1, 1, 500)
  finish(order, ({ id }) => (id === "pork" ? { units: 1, grams: 550, swap: dearer } : {}))
  unpackAll(order)
  expect(() => packTheRest(order)).toThrow(/charged by weight/)
  finish(order, ({ replaces }) => (replaces ? { units: 1, grams: 400 } : { swap: dearer }))
  const [first, second] = order.state.lines.slice(2)
  expect([first.left.pence, second.left.pence]).toEqual([360, 450])
  expect(first.packId).not.toBe(second.packId)
})

test("points that paid for a line pay for its substitute, and only the difference comes back", () => {
  const order = paidOrder({ lines: [PORK], pointsSpent: 990 })
  finish(order, () => ({ swap: swapFor({ pricePence: 400 }, 2) }))
  expect([pointsUndone(order).spent, order.state.refunds]).toEqual([190, []])
})

test("with nothing found the delivery goes back too, unless an addition still goes", () => {
  const refunds = [true, false].map((alone) =>
    finish(paidOrder({ lines: [PORK] }), () => ({}), alone),
  )
  expect(refunds).toEqual([[990 + 499], [990]])
})

test("nobody pays more than they were shown, and invoices less credit notes are the money kept at each rate", () => {
  const rate = fc.constantFrom(0, 5, 20)
  const pack = fc.record({
    vatRate: rate,
    pricePence: fc.integer({ min: 1, max: 3000 }),
    isWeighed: fc.boolean(),
  })
  const line = fc.record({
    pack,
    percentOff: fc.constantFrom(0, 0, 10, 33, 100),
    quantity: fc.integer({ min: 1, max: 5 }),
  })
  const grams = fc.integer({ min: 1, max: 4000 })
  const finding = fc.record({
    ...{ units: fc.nat(5), replaces: fc.nat(2), quantity: fc.integer({ min: 1, max: 4 }) },
    ...{ grams, swapGrams: grams, pack },
  })
  const priced = ({ isWeighed, pricePence, vatRate }) => ({
    ...{ pricePence, vatRate },
    weighed: isWeighed ? { stepGrams: 500, perKgPence: Math.ceil(pricePence / 0.55) } : null,
  })
  const property = fc.property(
    fc.array(line, { minLength: 1, maxLength: 5 }),
    fc.constantFrom(0, 77, 100_000),
    fc.array(fc.array(finding, { minLength: 5, maxLength: 5 }), { minLength: 1, maxLength: 2 }),
    (lines, pointsSpent, rounds) => {
      const order = paidOrder({
        lines: lines.map(({ pack, ...more }, index) => ({
          ...priced(pack),
          ...more,
          packId: `p${index}`,
        })),
        pointsSpent,
      })
      const invoice = { ...invoiceFor(order), seller: {} }
      const readDocuments = () => [
        invoice,
        ...order.state.picks.map((pick) => substitutesInvoiceFor(order, pick, invoice)),
        ...order.state.credits.map((credit) => creditNoteFor(order, credit, new Map())),
      ]
      let documents = readDocuments()
      const booked = (rate: number, figure: "grossPence" | "vatPence") =>
        sum(
          documents.flatMap(({ kind, breakdown }) =>
            breakdown.rates
              .filter((share) => share.rate === rate)
              .map(
                ({ goods, delivery }) =>
                  (kind === "invoice" ? 1 : -1) * (goods[figure] + delivery[figure]),
              ),
          ),
        )
      const kept = () =>
        order.sale.breakdown.totalPence - sum(order.state.refunds.map(({ pence }) => pence))

      for (const findings of rounds) {
        unpackAll(order)
        if (linesToPick(order).length === 0 || kept() === 0) break
        const creditsBefore = order.state.credits.length
        const refunds = finish(order, (line, index) => {
          const { grams, swapGrams, pack, quantity, ...counts } = findings[index % 5]
          const wanted = line.quantity - line.dropped
          const replaces = line.replaces ? 0 : Math.min(counts.replaces, wanted)
          return {
            ...{ units: Math.min(counts.units, wanted - replaces), grams },
            swap: replaces ? swapFor(priced(pack), replaces, quantity, swapGrams) : null,
          }
        })
        expect(Math.max(refunds.length, order.state.credits.length - creditsBefore)).toBeLessThan(2)

        documents = readDocuments()
        const { lines, deliveryLeft } = order.state
        for (const sold of order.sale.lines) {
          const own = lines.filter(({ id, replaces }) => [id, replaces].includes(sold.id))
          expect(sum(own.map(({ left }) => left.pence))).toBeLessThanOrEqual(sold.paidPence)
          expect(sum(own.map((each) => each.pointsLeft))).toBeLessThan(sold.pointsSpent + 1e-6)
        }
        for (const { left, pointsLeft } of lines)
          expect(
            Math.min(left.pence - left.vatPence, left.vatPence, pointsLeft + 1e-6),
          ).toBeGreaterThanOrEqual(0)
        for (const rate of [0, 5, 20]) {
          const parts = [
            ...lines.flatMap(({ vatRate, left }) => (vatRate === rate ? left : [])),
            ...deliveryLeft.filter((share) => share.rate === rate),
          ]
          expect([booked(rate, "grossPence"), booked(rate, "vatPence")]).toEqual([
            sum(parts.map(({ pence }) => pence)),
            sum(parts.map(({ vatPence }) => vatPence)),
          ])
        }
        expect(sum([0, 5, 20].map((rate) => booked(rate, "grossPence")))).toBe(kept())
      }

      cancel(order, "staff")
      askForRefund(order)
      documents = readDocuments()
      const figures = [0, 5, 20].flatMap((rate) => [
        booked(rate, "grossPence"),
        booked(rate, "vatPence"),
      ])
      expect([kept(), ...figures].map(Math.abs)).toEqual(Array(7).fill(0))
    },
  )
  fc.assert(property, { seed: 19, numRuns: 300 })
})
