import { type DayRange, formatDayRange } from "../common/dates"
import type { DeliveryKind } from "../delivery/plan"
import { formatSlot, type Slot } from "../delivery/slot"

/** To one order, counting any that were cancelled. */
export const MAX_ADDITIONS = 10

/** The order that a cart is being added to. */
export interface AddingTo {
  number: string
  /** Of its page, signed. */
  path: string
  /** A sentence on why it takes no more. */
  closed: string | null
}

export interface CartAddition extends AddingTo {
  /** Null once it is closed. */
  delivery: {
    name: string
    kind: DeliveryKind
    slot: Slot | null
    estimate: DayRange | null
  } | null
  /** It was taken without an e-mail address. */
  lacksEmail: boolean
  /** Sentences on why these goods cannot join it. */
  objections: string[]
}

export function describeArrival({
  name,
  slot,
  estimate,
}: NonNullable<CartAddition["delivery"]>): string {
  if (slot) return `${name}, ${formatSlot(slot)}`
  return estimate ? `${name}, expected ${formatDayRange(estimate, "weekday")}` : name
}

export interface OrderLink {
  number: string
  path: string
  /** For the shopper, such as "Comes with this order". */
  note: string
}

/** An order's first order or its additions, as its owner sees them. */
export interface OwnAdditions {
  first: OrderLink | null
  /** It is an addition, and is sent and moved with the first. */
  isJoined: boolean
  additions: OrderLink[]
  /** Null if this visitor can add to it. */
  whyNoMore: string | null
}

export interface StaffAddition {
  id: string
  number: string
  /** A sentence or two on where it stands. */
  note: string
  /** It is not as it should be for the first to leave. */
  isWarning: boolean
  /** It can go with the first, once staff say that it is packed. */
  awaitsPacking: boolean
  /** Cancelling the first cancels it. */
  isCancellable: boolean
}

export interface ManagedAdditions {
  first: { id: string; number: string } | null
  isJoined: boolean
  additions: StaffAddition[]
  canAdd: boolean
}
