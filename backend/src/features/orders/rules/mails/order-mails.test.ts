import { describe, expect, it } from "vitest"
import { DEFAULT_SETTINGS } from "#features/settings"
import { renderDocument } from "#features/books"
import { unplacedMail } from "#features/checkout"
import { ESCAPED_MARKUP, INVOICE, MARKUP } from "../../../books/rules/test-rig"
import { refundMissing } from "../../actions/refunds"
import { creditNoteFor } from "../documents"
import { paidOrder } from "../test-rig"
import { mailsDue } from "./mails-due"
import { paymentLinkMail, refundMail } from "./money-mails"
import { cancellationMail, confirmationMail, dispatchMail } from "./order-mails"
import type { OrderMailFacts } from "./order-parts"

function factsOf(basket = {}): OrderMailFacts {
  return {
    shop: { ...DEFAULT_SETTINGS.details, supportEmail: "help@shop.example" },
    origin: "https://shop.example",
    link: "https://shop.example/order-confirmation/order_1?key=signed",
    estimate: { from: "2026-07-06", to: "2026-07-08" },
    documents: new Map([["order_1", INVOICE]]),
    order: paidOrder(basket),
  }
}
const FACTS = factsOf()
const REFUND = {
  id: "ref_1",
  pence: 250,
  byHand: false,
  stripeId: null,
  status: "paid",
  reports: [],
  cause: "",
} as const
const parcelWith = (tracking) =>
  ({ id: "ful_1", stage: "shipped", lines: [], quiet: false, tracking }) as const
const unplaced = ({ order, ...facts }: OrderMailFacts, reason: string) =>
  unplacedMail(
    {
      ...facts,
      snapshot: { ...order.sale, demo: order.sale.pretend, details: order.head.contact },
    },
    reason,
  )

describe.each<[string, (facts: OrderMailFacts) => ReturnType<typeof confirmationMail>]>([
  ["confirmation", confirmationMail],
  [
    "dispatch",
    (facts) =>
      dispatchMail(
        facts,
        parcelWith([{ number: MARKUP, url: `https://carrier.example/"${MARKUP}` }]),
      ),
  ],
  ["cancellation", cancellationMail],
  ["refund", (facts) => refundMail(facts, REFUND, "paid")],
  ["payment link", paymentLinkMail],
  ["unplaced order", (facts) => unplaced(facts, MARKUP)],
])("the %s mail", (_name, write) => {
  it("keeps markup as text, and its subject on one line", () => {
    const { subject, html, text } = write({
      ...factsOf({
        lines: [{ name: MARKUP, size: MARKUP }],
        contact: { firstName: MARKUP, address: MARKUP, company: MARKUP },
      }),
      shop: { ...FACTS.shop, name: `${MARKUP}\r\nBcc: other@example.com`, address: MARKUP },
    })
    expect(html).toContain(`Hello ${ESCAPED_MARKUP},`)
    expect(html).not.toContain("<script")
    expect(text).toContain(`Hello ${MARKUP},`)
    expect(subject).toContain(`${MARKUP} Bcc:`)
  })

  it("marks only a demo order as one", () => {
    expect(write(factsOf({ demo: true })).text).toContain("Demo order\nNo money moved")
    expect(write(FACTS).text).not.toContain("Demo")
  })
})

describe("the confirmation", () => {
  it.each([
    `View your order <${FACTS.link}>`,
    "Milk Sweets\n180 g · 4 × £2.50: £10.00",
    "Subtotal (before VAT): £48.33\nVAT (20%): £1.67\nDelivery: £4.99\nTotal: £54.99",
    "Estimated delivery: Mon 6 Jul to Wed 8 Jul",
    "Mei Chen\n2 Sample Road, York, YO1 7HH, United Kingdom",
    "within 14 days",
    "https://shop.example/returns",
  ])("says %j", (words) => {
    expect(confirmationMail(FACTS).text).toContain(words)
  })

  it("gives pictures their whole address", () => {
    expect(confirmationMail(FACTS).html).toContain(
      'src="https://shop.example/pictures/160/art/sweets.webp"',
    )
  })

  it("warns of the ID check only for age-restricted goods", () => {
    const restricted = factsOf({ lines: [{ ageRestricted: true }] })
    expect(confirmationMail(restricted).text).toContain("ID check at the door")
    expect(confirmationMail(FACTS).text).not.toContain("ID check")
  })

  it("attaches the invoice", () => {
    expect(confirmationMail(FACTS).attachments).toMatchObject([
      { filename: "VAT-invoice-INV-000007.html", content: renderDocument(INVOICE) },
    ])
  })

  it("promises no invoice or date that it lacks", () => {
    const { text, attachments } = confirmationMail({
      ...FACTS,
      documents: new Map(),
      estimate: null,
    })
    expect(attachments).toEqual([])
    expect(text).not.toMatch(/attached|Estimated/)
  })
})

it("links a tracking number only to a web address", () => {
  const { text, html } = dispatchMail(
    FACTS,
    parcelWith([
      { number: "AB1", url: "https://carrier.example/AB1" },
      { number: "AB2", url: "javascript:alert(1)" },
      { number: "AB3", url: null },
    ]),
  )
  expect(text).toContain("AB1 <https://carrier.example/AB1>")
  expect(text).toContain("Tracking number: AB2\n\nTracking number: AB3\n")
  expect(html).not.toContain("javascript:")
})

it("promises no refund when a free order is cancelled", () => {
  const free = factsOf({ lines: [{ percentOff: 100 }], deliveryPence: 0 })
  expect(cancellationMail(free).text).not.toContain("refund")
  expect(cancellationMail(FACTS).text).toContain("refund")
})

it("tells of a refund in the credit note's figures, and attaches it", () => {
  const facts = factsOf()
  refundMissing(facts.order, { packId: "sweets", quantity: 1 })
  const [credit] = facts.order.state.credits
  const note = {
    ...INVOICE,
    ...creditNoteFor(facts.order, credit, facts.documents),
    number: "CN-000002",
  }
  const { subject, text, attachments } = refundMail(facts, REFUND, "paid", { credit, note })
  expect(subject).toBe("Your £2.50 refund for Lantern Pantry order 00000042")
  expect(text).toMatch(/could not supply 1 × Milk Sweets[^]+Total credited: £2.50/)
  expect(attachments).toMatchObject([
    { filename: "Credit-note-CN-000002.html", content: renderDocument(note) },
  ])
})

it.each(["pending", "failed"] as const)("does not call a %s refund refunded", (status) => {
  expect(refundMail(FACTS, REFUND, status).text).not.toMatch(/refunded/i)
})

it("says why an order was not placed, and that the hold is released", () => {
  const { text } = unplaced(FACTS, "Jasmine Rice sold out.")
  expect(text).toContain("Jasmine Rice sold out.")
  expect(text).toContain("You have not been charged. We have released the hold of £54.99")
  expect(text).toContain("https://shop.example/cart")
})

it("tells of a free item that is missing", () => {
  const facts = factsOf({ lines: [{ packId: "gift", percentOff: 100 }] })
  const before = mailsDue(facts)
  refundMissing(facts.order, { packId: "gift", quantity: 1 })
  const added = [...mailsDue(facts)].filter(([key]) => !before.has(key))
  expect(added.map(([, write]) => write())).toMatchObject([
    {
      subject: expect.stringContaining("Something is missing"),
      text: expect.stringContaining("could not supply 1 ×"),
    },
  ])
})
