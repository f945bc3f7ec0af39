import type { Breakdown } from "../common/money"
import type { OrderDocument } from "../orders/order"
import type { ShopDetails } from "../settings/shop"

export interface DocumentLine {
  name: string
  size: string | null
  quantity: number
  /** At shelf prices, before discounts. */
  pricePence: number
  totalPence: number
  vatRate: number
}

/** An invoice or a credit note as it was issued. Nothing in it changes afterwards. */
export interface VatDocument extends OrderDocument {
  issuedAt: string
  orderNumber: string
  /** The number and date of the invoice that a credit note corrects. */
  corrects: string | null
  /** Paid with no real money, so it is no real sale. */
  demo: boolean
  seller: Pick<ShopDetails, "name" | "companyName" | "companyNumber" | "vatNumber" | "address">
  buyer: { name: string; address: string }
  /** Empty on a credit note for a bare amount. */
  lines: DocumentLine[]
  deliveryName: string
  /** Positive on a credit note too. */
  breakdown: Breakdown
}
