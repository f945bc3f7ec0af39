import { expect, test } from "vitest"
import { describeAllergens } from "#contracts/labels/describe-allergens"
import { ALLERGENS, emptyLabel } from "#contracts/labels/food-label"
import { renderDocument } from "#features/books"
import { DEFAULT_SETTINGS } from "#features/settings"
import { INVOICE } from "../../../books/rules/test-rig"
import { cancel } from "../../actions/cancel"
import { dispatch } from "../../actions/parcels"
import { reportProblem, settleProblem } from "../../actions/problems"
import { act, pick, swapFor } from "../../actions/test-rig"
import {
  creditNoteFor,
  invoiceFor,
  substitutesInvoiceFor,
  substitutesInvoiceId,
} from "../documents"
import { substitutedPence } from "../money"
import type { Order } from "../order"
import { paidOrder, unpaidOrder } from "../test-rig"
import { mailsDue } from "./mails-due"

const FREE = Object.fromEntries(ALLERGENS.map((allergen) => [allergen, "free"]))
const lines = [
  { packId: "sweets", substitutable: true },
  { packId: "rice", name: "Rice", size: "1 kg", quantity: 2, pricePence: 300, vatRate: 0 },
  {
    packId: "pork",
    name: "Pork",
    size: "500 g",
    quantity: 2,
    pricePence: 495,
    vatRate: 0,
    weighed: { perKgPence: 900, stepGrams: 500 },
  },
]
const toffees = (pricePence: number) => ({
  units: 0,
  swap: swapFor(
    { name: "Toffees", pricePence, allergens: { ...FREE, milk: "contains", nuts: "unknown" } },
    4,
  ),
})
const ALL_THREE = { sweets: toffees(200), rice: { units: 1 }, pork: { grams: 940 } }

function documentsOf(order: Order) {
  const documents = new Map()
  const issue = (id, particulars) =>
    documents.set(id, {
      ...particulars,
      seller: INVOICE.seller,
      issuedAt: INVOICE.issuedAt,
      number: `DOC-${documents.size}`,
    })
  issue(order.id, invoiceFor(order))
  for (const one of order.state.picks.filter(substitutedPence))
    issue(substitutesInvoiceId(one), substitutesInvoiceFor(order, one, INVOICE))
  for (const credit of order.state.credits.filter(({ pence }) => pence > 0))
    issue(credit.creditId, creditNoteFor(order, credit, documents))
  return documents
}

function mailsOf(order: Order) {
  const [shop, origin] = [DEFAULT_SETTINGS.details, "https://shop.example"]
  const facts = {
    shop,
    origin,
    order,
    link: `${origin}/o?key=k`,
    estimate: null,
    documents: documentsOf(order),
  }
  return [...mailsDue(facts).values()].map((write) => write())
}

const newsOf = (order: Order) => mailsOf(order).slice(1)

function moveRefund(order: Order, status) {
  const { id: refundId } = order.state.refunds.at(-1)!
  order.add({ kind: "refundMoved", refundId, status, stripeId: "re_1", cause: "" })
}

test("the confirmation and invoice give the price per kg and its ceiling, and where substitutes are allowed", () => {
  const [{ text, attachments }] = mailsOf(paidOrder({ lines }))
  expect(text).toContain("about 500 g · £9.00/kg · 2 × up to £4.95")
  expect(text).toContain("4 × £2.50 · substitute allowed")
  expect(attachments![0].content).toContain("£9.00/kg. The amount shown is the most that you pay")
  expect(mailsOf(paidOrder())[0].text).not.toMatch(/substitute|weigh/)
})

test.each([
  ["paid", "We have refunded £6.44"],
  ["pending", "We have asked for £6.44 to go back"],
  ["failed", "£6.44 for order 00000042 could not be paid back"],
])("one e-mail tells of every change, once its refund is %s", (status, money) => {
  const order = pick(paidOrder({ lines }), ALL_THREE)
  expect(newsOf(order)).toEqual([])
  moveRefund(order, status)
  const [{ text, attachments }, ...more] = newsOf(order)
  expect(more).toEqual([])
  for (const part of [
    money,
    "Swapped for 4 × Toffees",
    "Contains: milk. Not known: tree nuts.",
    "Not available",
    "Weighed 940 g at £9.00/kg",
  ])
    expect(text).toContain(part)
  const [note, invoice] = attachments!.map(({ content }) => content)
  expect(note).toMatch(/Swapped for 4 × Toffees.*Not available.*Weighed 940 g/)
  expect(invoice).toMatch(/In place of 4 × Milk Sweets.*adds nothing to what you pay/)
  expect(invoice).not.toContain("Total paid")
})

test("it says what is true of an order paid in cash, on account or with points", () => {
  const [cash, account] = [unpaidOrder({ lines }), unpaidOrder({ lines })]
  cash.add({ kind: "paid", method: "cash", pence: 3089, intentId: null })
  account.add({ kind: "putOnAccount", dueDay: "2026-08-01" })
  const points = paidOrder({ lines, pointsSpent: 9999 })
  const [inCash, onAccount, withPoints] = [cash, account, points].map((order) =>
    newsOf(pick(order, ALL_THREE)).map(({ text }) => text),
  )
  expect(inCash).toEqual([expect.stringMatching(/taken £6.44 off.*confirm your repayment/)])
  expect(onAccount).toEqual([expect.stringContaining("You now owe £24.45")])
  expect(withPoints).toEqual([expect.stringContaining("given back 644 reward points")])
  expect(renderDocument([...documentsOf(account).values()][1])).not.toContain("Please quote")
})

test("a swap at the same price is told, and goods that reach their ceiling are not", () => {
  const heavy = { pork: { grams: 1150 } }
  expect(newsOf(pick(paidOrder({ lines }), heavy))).toEqual([])
  const [{ text, subject }, ...more] = newsOf(
    pick(paidOrder({ lines }), { ...heavy, sweets: toffees(900) }),
  )
  expect([more, subject]).toEqual([[], expect.not.stringContaining("£")])
  expect(text).toContain("What you pay stays the same")
})

test("word of dispatch and of a cancellation names the substitute, even while its refund waits", () => {
  const order = pick(paidOrder({ lines }), ALL_THREE)
  dispatch(order)
  expect(newsOf(order)[0].text).toMatch(/4 × Toffees.*In place of 4 × Milk Sweets.*Contains: milk/s)
  cancel(order, "staff")
  expect(newsOf(order)[1].text).toMatch(/cancelled.*Swapped for 4 × Toffees/s)
})

test.each([
  ["refunded", 0, /arrived damaged.*We have refunded £2.50/s],
  ["refunded", 9999, /arrived damaged.*given back 250 reward points/s],
  ["declined", 0, /arrived damaged.*not refunding.*It was <fine>/s],
])("a report that is %s gets one answer (%i points)", (outcome, pointsSpent, words) => {
  const order = paidOrder({ pointsSpent })
  dispatch(order)
  reportProblem(order, {
    packId: "sweets",
    reason: "damaged",
    quantity: 1,
    note: "",
    reportsBefore: 0,
  })
  const problemId = order.state.problems[0].id
  act(order, () => settleProblem(order, { problemId, outcome, note: "It was <fine>" }))
  if (order.state.refunds.length > 0) moveRefund(order, "paid")
  expect(newsOf(order).slice(1)).toMatchObject([{ text: expect.stringMatching(words) }])
})

test.each([
  [null, ""],
  [FREE, "Its label declares none of the 14 allergens."],
  [emptyLabel().allergens, "Allergens not known. Check the pack."],
  [{ ...FREE, fish: "unknown" }, "Not known: fish. Check the pack."],
  [{ ...FREE, soya: "contains", eggs: "mayContain" }, "Contains: soya. May contain: eggs."],
  [
    { ...emptyLabel().allergens, soya: "contains" },
    "Contains: soya. Other allergens not known. Check the pack.",
  ],
])("an unknown allergen is never worded as free (%#)", (allergens, words) => {
  expect(describeAllergens(allergens)).toBe(words)
})
