import { describe, expect, it } from "vitest"
import type { OrderSnapshot } from "#contracts/checkout/order-snapshot"
import { renderDocument } from "#features/books"
import { unplacedMail } from "#features/checkout"
import {
  cartLine,
  CREDIT_NOTE,
  ESCAPED_MARKUP,
  FACTS,
  INVOICE,
  MARKUP,
} from "../../books/rules/test-rig"
import {
  cancellationMail,
  confirmationMail,
  dispatchMail,
  type OrderMailFacts,
  refundMail,
} from "./order-mails"

function withSnapshot(parts: Partial<OrderSnapshot>) {
  return { ...FACTS, snapshot: { ...FACTS.snapshot, ...parts } }
}

describe.each<[string, (facts: OrderMailFacts) => ReturnType<typeof confirmationMail>]>([
  ["confirmation", confirmationMail],
  [
    "dispatch",
    (facts) => dispatchMail(facts, [{ number: MARKUP, url: `https://carrier.example/"${MARKUP}` }]),
  ],
  ["cancellation", cancellationMail],
  ["refund", (facts) => refundMail(facts, CREDIT_NOTE)],
  ["unplaced order", (facts) => unplacedMail(facts, MARKUP)],
])("the %s mail", (_name, write) => {
  it("keeps markup as text, and its subject on one line", () => {
    const { subject, html, text } = write({
      ...withSnapshot({
        lines: [cartLine({ name: MARKUP, size: MARKUP })],
        details: { ...FACTS.snapshot.details, firstName: MARKUP, address: MARKUP },
      }),
      shop: { ...FACTS.shop, name: `${MARKUP}\r\nBcc: other@example.com`, address: MARKUP },
    })
    expect(html).toContain(`Hello ${ESCAPED_MARKUP},`)
    expect(html).not.toContain("<script")
    expect(text).toContain(`Hello ${MARKUP},`)
    expect(subject).toContain(`${MARKUP} Bcc:`)
  })

  it("marks only a demo order as one", () => {
    expect(write(withSnapshot({ demo: true })).text).toContain("Demo order\nNo money moved")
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

  it("shows the stored total, whatever the lines come to", () => {
    expect(confirmationMail(withSnapshot({ lines: [cartLine()] })).text).toContain("Total: £54.99")
  })

  it("gives pictures their whole address", () => {
    expect(confirmationMail(FACTS).html).toContain(
      'src="https://shop.example/pictures/160/art/sweets.webp"',
    )
  })

  it("warns of the ID check only for age-restricted goods", () => {
    const restricted = withSnapshot({ lines: [cartLine(), cartLine({ ageRestricted: true })] })
    expect(confirmationMail(restricted).text).toContain("ID check at the door")
    expect(confirmationMail(FACTS).text).not.toContain("ID check")
  })

  it("attaches the invoice", () => {
    expect(confirmationMail(FACTS).attachments).toMatchObject([
      { filename: "VAT-invoice-INV-000007.html", content: renderDocument(INVOICE) },
    ])
  })

  it("promises no invoice or date that it lacks", () => {
    const { text, attachments } = confirmationMail({ ...FACTS, invoice: null, estimate: null })
    expect(attachments).toEqual([])
    expect(text).not.toMatch(/attached|Estimated/)
  })
})

it("links a tracking number only to a web address", () => {
  const { text, html } = dispatchMail(FACTS, [
    { number: "AB1", url: "https://carrier.example/AB1" },
    { number: "AB2", url: "javascript:alert(1)" },
    { number: "AB3", url: null },
  ])
  expect(text).toContain("AB1 <https://carrier.example/AB1>")
  expect(text).toContain("Tracking number: AB2\n\nTracking number: AB3\n")
  expect(html).not.toContain("javascript:")
})

it("promises no refund when a free order is cancelled", () => {
  const free = withSnapshot({ breakdown: { ...FACTS.snapshot.breakdown, totalPence: 0 } })
  expect(cancellationMail(free).text).not.toContain("refund")
  expect(cancellationMail(FACTS).text).toContain("refund")
})

it("tells of a refund in the credit note's figures, and attaches it", () => {
  const { subject, text, attachments } = refundMail(FACTS, CREDIT_NOTE)
  expect(subject).toBe("Your £6.00 refund for Lantern Pantry order 00000042")
  expect(text).toContain("Total refunded: £6.00")
  expect(attachments).toMatchObject([
    { filename: "Credit-note-CN-000002.html", content: renderDocument(CREDIT_NOTE) },
  ])
})

it("says why an order was not placed, and that the hold is released", () => {
  const { text } = unplacedMail(FACTS, "Jasmine Rice sold out.")
  expect(text).toContain("Jasmine Rice sold out.")
  expect(text).toContain("You have not been charged. We have released the hold of £54.99")
  expect(text).toContain("https://shop.example/cart")
})
