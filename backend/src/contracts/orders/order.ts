import type { CartLine } from "../cart/cart-line"
import type { ProductCard } from "../catalogue/product"
import type { Breakdown, Untaxed } from "../common/breakdown"
import type { DayRange } from "../common/dates"
import type { ShopDetails } from "../settings/stored"

export interface OrderDelivery {
  name: string
  time: string
  collection?: boolean
  estimate: DayRange | null
}

/** Where to collect an order from, as the lines of an address. */
export function collectionPoint({ name, address }: Pick<ShopDetails, "name" | "address">): string {
  return `${name}\n${address || "(contact us for the address)"}`
}

export type OrderStatus = "Processing" | "Shipped" | "Delivered" | "Cancelled"

export type PaymentStatus = "Pending" | "Paid" | "Refunded" | "Failed"

export interface Tracking {
  number: string
  url: string | null
}

export interface OrderDocument {
  kind: "invoice" | "creditNote"
  number: string
}

export function documentName(kind: OrderDocument["kind"], untaxed: Untaxed | undefined): string {
  if (kind === "creditNote") return "Credit note"
  return untaxed === "unregistered" ? "Invoice" : "VAT invoice"
}

/** Documents carry their own styles and no script. */
export const DOCUMENT_POLICY =
  "default-src 'none'; style-src 'unsafe-inline'; img-src 'self' data:; frame-ancestors 'self'"

export interface OrderView {
  id: string
  number: string
  placedAt: string
  status: OrderStatus
  lines: CartLine[]
  breakdown: Breakdown
  delivery: OrderDelivery
  tracking: Tracking[]
  refundedPence: number
  /** Units that the shop could not supply. */
  missing: Pick<CartLine, "name" | "size" | "quantity">[]
  /** Somebody must show ID at the door. */
  ageCheck: boolean
  /** Only for whoever placed the order. */
  personal: { name: string; email: string; address: string; documents: OrderDocument[] } | null
  /** What the signed-in owner can do with it. */
  can: { buyAgain: boolean; cancel: boolean }
  recommended: ProductCard[]
}

/** Eight characters, built on Medusa's `display_id`. */
export function orderNumber(displayId: number): string {
  return String(displayId).padStart(8, "0")
}

export interface OrderRow {
  id: string
  number: string
  placedAt: string
  totalPence: number
  status: OrderStatus
  collection: boolean
  itemCount: number
}

export interface OrderHistory {
  orders: OrderRow[]
  page: number
  pageCount: number
}
