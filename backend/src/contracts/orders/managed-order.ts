import { z } from "zod"
import type { CartLine } from "../cart/cart-line"
import type { Untaxed } from "../common/breakdown"
import { line } from "../common/text"
import type { OrderDocument, OrderStatus, PaymentStatus } from "./order"

/** In the order in which an order passes through them. */
export const ORDER_STATUSES: OrderStatus[] = ["Processing", "Shipped", "Delivered", "Cancelled"]
export const PAYMENT_STATUSES: PaymentStatus[] = ["Pending", "Paid", "Refunded", "Failed"]

export const SHEET_NAMES = { "pick-list": "Pick list", "packing-slip": "Packing slip" }
export type Sheet = keyof typeof SHEET_NAMES

export const ID_CHECK_WARNING =
  "This order has age-restricted goods. Mark the parcel, and send it by a service that checks at the door that the recipient is 18 or over."

const MAX_TRACKING_LENGTH = 100
const UNITS = "The number missing must be a whole number, 1 or more"

/** Whatever is left out stays as it is. */
export const orderUpdateSchema = z.strictObject({
  status: z.enum(ORDER_STATUSES, `Status must be one of ${ORDER_STATUSES.join(", ")}`).optional(),
  paymentStatus: z
    .enum(PAYMENT_STATUSES, `Payment status must be one of ${PAYMENT_STATUSES.join(", ")}`)
    .optional(),
  trackingNumber: line(
    MAX_TRACKING_LENGTH,
    `A tracking number must be ${MAX_TRACKING_LENGTH} characters or less`,
  ).optional(),
})
export type OrderUpdate = z.output<typeof orderUpdateSchema>

export const shortPickSchema = z.strictObject({
  packId: z.string("Choose the item that is missing"),
  quantity: z.int(UNITS).min(1, UNITS),
  /** How many the sender saw as missing already, so that a request sent twice refunds once. */
  missingBefore: z.int().optional(),
})
export type ShortPick = z.output<typeof shortPickSchema>

export interface ManagedOrderRow {
  id: string
  number: string
  placedAt: string
  status: OrderStatus
  paymentStatus: PaymentStatus
  totalPence: number
  /** It came with the demo shop, and nobody paid for it. */
  seeded: boolean
}

export interface ManagedLine extends CartLine {
  sku: string | null
  /** For all its units, after discounts. */
  paidPence: number
  missing: number
}

export interface ManagedOrder extends ManagedOrderRow {
  dispatched: boolean
  trackingNumber: string
  recipient: { name: string; address: string; phone: string }
  deliveryName: string
  collection: boolean
  idCheck: boolean
  refundedPence: number
  refundablePence: number
  lines: ManagedLine[]
  documents: OrderDocument[]
  untaxed?: Untaxed
}
