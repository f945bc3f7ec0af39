import type { BatchMark, BatchStanding } from "./date-mark"

export const MOVEMENT_REASONS = {
  opening: "Opening stock",
  received: "Received",
  sold: "Sold",
  returned: "Returned",
  wasted: "Wasted",
  counted: "Counted",
}
export type MovementReason = keyof typeof MOVEMENT_REASONS

export interface MovementRow extends BatchMark {
  id: string
  at: string
  reason: MovementReason
  quantity: number
  /** On the shelf afterwards, in all batches and at all locations. */
  balance: number
  note: string
  /** A member of staff's address, or an API key's title. */
  by: string | null
  order: { id: string; number: string } | null
  supplier: string
  costPence: number | null
}

export interface BatchRow extends BatchMark {
  id: string
  /** On the shelf, whether or not an order holds them. */
  quantity: number
  /** Set aside for orders that are still to pack. */
  held: number
  standing: BatchStanding
  lastDayOnSale: string | null
  supplier: string
  costPence: number | null
  reducedPence: number | null
  sellsPastDate: boolean
  /** The name of its location, unless that is the shop's own. */
  elsewhere: string | null
}
