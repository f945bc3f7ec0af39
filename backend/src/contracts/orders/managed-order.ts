import type { Weighed } from "../catalogue/weighed"
import type { DeliveryExtra, CartView } from "../cart/cart"
import type { Untaxed } from "../common/breakdown"
import type { Carrier } from "../delivery/carriers"
import type { DeliveryKind } from "../delivery/plan"
import type { Slot } from "../delivery/slot"
import type { ManagedAdditions } from "./additions"
import type { OrderDocument, OrderMoney, OrderStatus, PaymentStatus } from "./order"
import type { SoldLine } from "./sale"
import type { Concern } from "./steps"

/** In the order in which an order passes through them. */
export const ORDER_STATUSES: OrderStatus[] = ["Processing", "Shipped", "Delivered", "Cancelled"]
export const PAYMENT_STATUSES: PaymentStatus[] = ["Pending", "Paid", "Refunded", "Failed"]

export const SHEET_NAMES = { "pick-list": "Pick list", "packing-slip": "Packing slip" }
export type Sheet = keyof typeof SHEET_NAMES

export const ID_CHECK_WARNINGS: Record<DeliveryKind, string> = {
  courier:
    "This order has age-restricted goods. Mark the parcel, and send it by a service that checks at the door that the recipient is 18 or over.",
  van: "This order has age-restricted goods. The driver must check at the door that the recipient is 18 or over, and must not leave it unattended.",
  collection: "This order has age-restricted goods. Check that whoever collects it is 18 or over.",
}

export interface ManagedOrderRow {
  id: string
  number: string
  /** The company, or else the person. */
  customer: string
  placedAt: string
  status: OrderStatus
  paymentStatus: PaymentStatus
  totalPence: number
  /** It came with the demo shop, and nobody paid for it. */
  seeded: boolean
  /** What its status alone does not say, such as "Part sent". */
  flags: string[]
  slot: Slot | null
}

export interface TroubledOrder {
  id: string
  number: string
  customer: string
  concerns: Concern[]
}

/** A size of a product, as staff find it when taking an order. */
export interface PackChoice {
  packId: string
  name: string
  detail: string
  picture: string | null
  pricePence: number
  weighed: Weighed | null
  stock: number | null
}

export interface ManagedLine extends SoldLine {
  /** Not supplied, whether or not something went in their place. */
  missing: number
  /** Of those, the ones that nothing stands in for, and the ones that a substitute does. */
  short: number
  swapped: number
  /** Of a substitute, those that were turned down and taken out before it left. */
  takenOut: number
  /** On a substitute: what it stands in for, and its allergens, in words. */
  substitute: { inPlaceOf: string; allergens: string } | null
  weighedGrams: number | null
  sent: number
  toSend: number
  /** Of those, the ones that are in a parcel. */
  packed: number
  /** The batches to take, or that were packed, in words. Empty where it makes no difference. */
  batches: string[]
  /** On its way back, or here. */
  returned: number
  /** Units that could yet be marked as missing, and that could yet come back. */
  missable: number
  restockable: number
  /** What no credit note has taken. */
  left: { units: number; pence: number }
}

/** Goods that can come back when an order is cancelled: its own, or an addition's. */
export interface RestockableLine extends ManagedLine {
  addition?: { id: string; number: string }
}

export interface ManagedOrder extends ManagedOrderRow {
  dispatched: boolean
  trackingNumber: string
  /** Of every parcel that has left. */
  tracking: string[]
  carrier: Carrier | null
  recipient: { name: string; company: string; address: string; phone: string }
  email: string
  /** Why it may not be sent now. */
  hold: string | null
  deliveryName: string
  deliveryExtras: DeliveryExtra[]
  kind: DeliveryKind
  canMoveSlot: boolean
  joint: ManagedAdditions & { restockable: RestockableLine[] }
  /** The shopper's, for whoever delivers it. */
  note: string
  /** While cold goods that left today would wait in a courier's depot, a sentence that says when to send them. */
  coldWait: string | null
  idCheck: boolean
  money: OrderMoney
  /** Paid back, by whatever means. */
  refundedPence: number
  /** Not yet credited: in all, of the delivery charge, and of the goods that are being returned. */
  refundablePence: number
  deliveryLeftPence: number
  returnedPence: number
  /** Who has it in a tote, or else who last finished picking it. */
  picking: { by: string; at: string; tote: number | null } | null
  concerns: Concern[]
  history: { at: string; by: string | null; text: string }[]
  lines: ManagedLine[]
  documents: OrderDocument[]
  untaxed?: Untaxed
}

export interface StaffQuote extends CartView {
  /** False while the shop's invoices are of the TEST- series. */
  live: boolean
  /** An account that has the typed e-mail address, when no customer has been chosen. */
  accountId: string | null
}
