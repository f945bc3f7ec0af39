import type { VatDocument } from "#contracts/books/vat-document"
import type { CartLine } from "#contracts/cart/cart-line"
import { DEFAULT_SETTINGS } from "#features/settings"
import { breakDown } from "#features/vat"

export const MARKUP = `<script>alert("&")</script>`
export const ESCAPED_MARKUP = "&lt;script&gt;alert(&quot;&amp;&quot;)&lt;/script&gt;"

export function cartLine(parts: Partial<CartLine> = {}): CartLine {
  return {
    packId: "pack",
    slug: "sweets",
    name: "Milk Sweets",
    brand: null,
    nativeName: null,
    nativeLanguage: null,
    description: "",
    size: "180 g",
    picture: "art/sweets.webp",
    quantity: 4,
    maxQuantity: 99,
    pricePence: 250,
    wasPence: null,
    unitPrice: null,
    totalPence: 1000,
    vatRate: 20,
    ageRestricted: false,
    temperature: "ambient",
    multiBuy: null,
    ...parts,
  }
}

/** £10 of sweets, £40 of zero-rated rice and £4.99 for delivery. */
const lines = [
  cartLine(),
  cartLine({
    name: "Jasmine Rice",
    size: "10 kg",
    picture: null,
    quantity: 2,
    pricePence: 2000,
    totalPence: 4000,
    vatRate: 0,
  }),
]
const breakdown = breakDown(
  [
    { rate: 20, gross: 10, discount: 0 },
    { rate: 0, gross: 40, discount: 0 },
  ],
  499,
)

const shop = {
  ...DEFAULT_SETTINGS.details,
  supportEmail: "help@shop.example",
  companyName: "Example Foods Ltd",
  companyNumber: "00000000",
  vatNumber: "GB000000000",
  address: "1 Example Street\nLeeds LS1 1AA",
}

export const INVOICE: VatDocument = {
  kind: "invoice",
  number: "INV-000007",
  issuedAt: "2026-06-30T23:30:00Z",
  orderNumber: "00000042",
  corrects: null,
  demo: false,
  seller: shop,
  buyer: { name: "Mei Chen", address: "2 Sample Road, York, YO1 7HH, United Kingdom" },
  lines,
  deliveryName: "Standard Delivery",
  breakdown,
}

export const CREDIT_NOTE: VatDocument = {
  ...INVOICE,
  kind: "creditNote",
  number: "CN-000002",
  corrects: INVOICE.number,
  lines: [],
  breakdown: breakDown([{ rate: 20, gross: 6, discount: 0 }], 0),
}
