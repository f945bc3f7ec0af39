import type { BatchMark } from "../stock/date-mark"
import type { RecallCertainty, RecallNotice } from "../stock/recall-scope"

export const MAX_NOTICE_LENGTH = 2000

/** By the outbox's status. */
export const MAIL_OUTCOMES: Record<string, string> = {
  waiting: "E-mail on its way",
  sent: "E-mailed",
  kept: "E-mail kept here, not sent",
  failed: "E-mail failed",
}

export interface RecallableProduct {
  id: string
  name: string
  brand: string | null
  /** It may still be in buyers' cupboards. */
  deleted: boolean
}

export interface RecallChoices extends RecallableProduct {
  packs: { id: string; size: string }[]
  /** Every one that the shop has had, the latest first. */
  batches: (BatchMark & { packId: string; quantity: number })[]
}

export interface RecallRow extends RecallNotice {
  orders: number
  toldAt: string | null
  refundedAt: string | null
  closedAt: string | null
}

export interface RecallSummary extends RecallRow {
  suppliers: string[]
  /** Each e-mail address once. */
  addresses: number
  /** Orders with no address to write to. */
  unreachable: number
  /** Orders that staff have yet to take the goods out of. */
  stopped: number
  /** Orders whose e-mail or refund is on its way. */
  due: number
  soldAtTill: number
  /** What is off sale and still to be dealt with. */
  shelf: (BatchMark & {
    id: string
    packId: string | null
    size: string
    quantity: number
    certainty: RecallCertainty
  })[]
}

export interface RecallBuyer {
  id: string
  orderId: string
  number: string
  placedAt: string
  name: string
  email: string
  phone: string
  address: string
  guest: boolean
  /** It came with the demo shop, so nobody is written to. */
  seeded: boolean
  goods: string
  /** How many were sent. */
  units: number
  /** How many of the line never left the shop. */
  unsent: number
  batches: string
  certainty: RecallCertainty
  state: "Sent" | "Stopped" | "Not sent"
  /** The outbox's status for their notice. */
  mail: string | null
  refundedPence: number
}
