import { createHash } from "node:crypto"
import { convert } from "html-to-text"
import { expect, it } from "vitest"
import type { VatDocument } from "#contracts/books/vat-document"
import { breakDown } from "#features/vat"

import { renderDocument } from "./render-document"
import { cartLine, CREDIT_NOTE, ESCAPED_MARKUP, INVOICE, MARKUP } from "./test-rig"

function wordsOf(document: VatDocument) {
  const spaced = renderDocument(document).replaceAll("<", " <")
  return convert(spaced, {
    selectors: ["h1", "h2"].map((selector) => ({ selector, format: "block" })),
  }).replace(/\s+/g, " ")
}

it.each([
  "VAT invoice Invoice number INV-000007 Date and tax point 1 July 2026 Order number 00000042",
  "Example Foods Ltd Trading as Lantern Pantry 1 Example Street Leeds LS1 1AA",
  "VAT number GB000000000",
  "Mei Chen 2 Sample Road, York",
  "Milk Sweets 180 g 4 £2.50 £2.08 net 20% £10.00",
  "Jasmine Rice 10 kg 2 £20.00 0% £40.00",
  "Subtotal (before VAT) £48.33 VAT (20%) £1.67 Delivery £4.99 Total paid £54.99",
  "Goods at 20% £8.33 £1.67 £10.00 Goods at 0% £40.00 £0.00 £40.00",
  "Delivery at 20% £0.83 £0.17 £1.00 Delivery at 0% £3.99 £0.00 £3.99",
  "Total £53.15 £1.84 £54.99",
])("an invoice says %s", (words) => {
  expect(wordsOf(INVOICE)).toContain(words)
})

it("shows the stored figures, even where the lines would give others", () => {
  const words = wordsOf({ ...INVOICE, lines: [cartLine({ totalPence: 1001 })] })
  expect(words).toContain("20% £10.01")
  expect(words).toContain("Total paid £54.99")
})

it("names the invoice that a credit note corrects, and leaves out what was not refunded", () => {
  const words = wordsOf(CREDIT_NOTE)
  expect(words).toContain("Credit note number CN-000002")
  expect(words).toContain("Corrects invoice INV-000007")
  expect(words).toContain("Total refunded £6.00")
  expect(words).toContain("Goods at 20% £5.00 £1.00 £6.00")
  expect(words).not.toMatch(/Qty|Delivery at/)
})

it("leaves out the seller's details that are not set", () => {
  const seller = {
    name: "Corner Shop",
    companyName: "",
    companyNumber: "",
    vatNumber: "",
    address: "",
  }
  expect(wordsOf({ ...INVOICE, seller })).toContain("Seller Corner Shop Customer")
})

it("marks only a demo document as one", () => {
  expect(wordsOf({ ...INVOICE, demo: true })).toContain("Demo document. No money moved")
  expect(wordsOf(INVOICE)).not.toContain("Demo")
})

it("keeps markup as text, and loads nothing", () => {
  const html = renderDocument({
    ...INVOICE,
    number: MARKUP,
    deliveryName: MARKUP,
    seller: {
      name: MARKUP,
      companyName: MARKUP,
      companyNumber: MARKUP,
      vatNumber: MARKUP,
      address: MARKUP,
    },
    buyer: { name: MARKUP, address: MARKUP },
    lines: [cartLine({ name: MARKUP, size: MARKUP })],
  })
  expect(html).toContain(ESCAPED_MARKUP)
  expect(html).not.toMatch(/<script|<link|src=|url\(/)
})

it.each([
  [INVOICE, "52ae1b2d460fdef6"],
  [CREDIT_NOTE, "03c37f83b0e1aac6"],
  [{ ...INVOICE, demo: true, seller: { ...INVOICE.seller, vatNumber: "" } }, "84671543dae2aade"],
])("renders an issued document with the bytes that it has always had (%#)", (document, hash) => {
  expect(createHash("sha256").update(renderDocument(document)).digest("hex")).toContain(hash)
})

function untaxedSale(untaxed: "unregistered" | "export", vatNumber: string) {
  const breakdown = { ...breakDown([{ rate: 0, gross: 10, discount: 1 }], 499), untaxed }
  const parts = { seller: { ...INVOICE.seller, vatNumber }, lines: [cartLine({ vatRate: 0 })] }
  return [
    { ...INVOICE, ...parts, demo: true, breakdown },
    {
      ...CREDIT_NOTE,
      ...parts,
      breakdown: { ...breakDown([{ rate: 0, gross: 2.25, discount: 0 }], 0), untaxed },
    },
  ].map(wordsOf)
}

it("says nothing of VAT for a seller with no number", () => {
  const [invoice, credit] = untaxedSale("unregistered", "")
  expect(invoice).toContain("Subtotal £10.00 Discount −£1.00 Delivery £4.99 Total paid £13.99")
  expect(invoice + credit).not.toMatch(/VAT|tax|%|\bnet\b/i)
})

it("says on an export's documents why they bear no VAT", () => {
  for (const words of untaxedSale("export", "GB123456782")) {
    expect(words).toContain("VAT (0%, export) £0.00")
    expect(words).toContain("zero-rated export to the Channel Islands")
    expect(words).not.toContain("priced with VAT")
  }
})
