import type { Slot } from "#contracts/delivery/slot"
import type { ProblemStatus } from "#contracts/orders/problems"
import type { Sale, SoldLine } from "#contracts/orders/sale"
import type { EventOf, LineUnits, OrderEvent, Substitute, TrackingEntry } from "./events"

export interface LineState extends SoldLine {
  /** In a parcel, whether or not that has left. */
  packed: number
  shipped: number
  missing: number
  /** Of the missing, those that had not been sent. */
  dropped: number
  /** Of the missing, those that a substitute stands in for. */
  swapped: number
  /** Of the missing, those that were turned down before they left. */
  takenOut: number
  /** Of a substitute, the id of the line that it stands in for. */
  replaces: string | null
  /** Of a substitute, as its label stood when it was packed. */
  allergens: Substitute["allergens"]
  weighedGrams: number | null
  /** How much of its ceiling is charged. */
  weighedShare: number
  /** In a return, whether or not that has arrived. */
  returned: number
  returnsCredited: number
  /** Its promised date, or its marked-down batch, no longer binds. */
  waived: boolean
  /** What no credit note has taken. */
  left: { units: number; pence: number; vatPence: number }
  /** Of the points spent on it, those that no credit has given back. */
  pointsLeft: number
}

export interface Parcel {
  id: string
  stage: "packed" | "unpacked" | "shipped" | "delivered"
  lines: LineUnits[]
  batches: EventOf<"packed">["batches"]
  tracking: TrackingEntry[]
  /** Staff asked for no e-mail about it. */
  quiet: boolean
  /** The ids of the additions that left in it. */
  additions?: string[]
}

/** `points` are the spent ones that it gave back. */
export type Credit = EventOf<"credited"> & { pence: number; points: number }

export interface Refund {
  /** That of its credit note, where it pays exactly one. */
  id: string
  pence: number
  at: string
  /** Given back by staff, and not through Stripe. */
  byHand: boolean
  stripeId: string | null
  status: "asked" | "pending" | "paid" | "failed"
  /** Each status since it was asked for. */
  reports: Exclude<Refund["status"], "asked">[]
  cause: string
}

export type Dispute = Omit<EventOf<"disputeMoved">, "kind"> & {
  accepted: boolean
  /** Stays true if the bank later changes its mind, since its credit note stands. */
  wasLost: boolean
}

export interface Picking {
  pickerId: string
  tote: number
  /** The position of the entry that began it. Its ticks outlast a change of picker. */
  round: number
  /** When this picker took it. */
  since: string
  /** What has happened to the order that its picker has yet to see. */
  news: OrderEvent[]
}

export type FinishedPick = EventOf<"picked"> & { at: string; pickerId: string | null }

export type Problem = Omit<EventOf<"problemReported">, "kind" | "problemId"> & {
  id: string
  at: string
  status: ProblemStatus
  /** How many credits the order had when it was reported. */
  creditsBefore: number
  /** What has been credited towards it since: whole units, and reductions in the price of the rest. */
  met: { units: number; pence: number }
}

/** What an order's entries add up to. */
export interface OrderState {
  /** How many entries it has had. */
  version: number
  /** Those of the sale, and then any substitutes. */
  lines: LineState[]
  picking: Picking | null
  picks: FinishedPick[]
  problems: Problem[]
  deliveryLeft: Credit["delivery"]
  parcels: Parcel[]
  heldTracking: TrackingEntry[]
  slot: Slot | null
  /** Set while its parcels are back in the shop after a failed delivery. */
  missed: (EventOf<"notDelivered"> & { at: string; isRebooked: boolean }) | null
  idChecked: boolean
  /** Set once an addition no longer travels with its first order. `position` is of that entry. */
  parted: (EventOf<"parted"> & { position: number }) | null
  shown: EventOf<"shown">["status"]
  stillSend: boolean | null
  /** By return, the units that have yet to arrive. */
  returns: Map<string, LineUnits[]>
  credits: Credit[]
  paymentAskedAt: string[]
  dueDay: string | null
  /** A payment page that may be paid, or whose money has yet to be taken. */
  page: (EventOf<"pageOpened"> & { at: string }) | null
  payment: (EventOf<"paid"> & { at: string }) | null
  refunds: Refund[]
  /** Of refunds that failed, and wait for staff. */
  failedPence: number
  disputes: Dispute[]
  cancelled: EventOf<"cancelled">["cause"] | null
  emailChanges: number
  acknowledged: string[]
  /** How many credits it had when an upgrade found it half changed. */
  creditsWhenChecked: number | null
}

export function openingLine(line: SoldLine | Substitute): LineState {
  // V8 is many times slower to add to an object that begins with a spread, and this runs for every line read.
  return {
    replaces: null,
    allergens: null,
    weighedGrams: null,
    weighedShare: 1,
    swapped: 0,
    takenOut: 0,
    ...line,
    ...{ packed: 0, shipped: 0, missing: 0, dropped: 0, returned: 0, returnsCredited: 0 },
    left: { units: line.quantity, pence: line.paidPence, vatPence: line.vatPence },
    waived: false,
    pointsLeft: "pointsCarried" in line ? line.pointsCarried : line.pointsSpent,
  }
}

export function openingState({ lines, breakdown, delivery }: Sale): OrderState {
  return {
    version: 0,
    lines: lines.map(openingLine),
    picking: null,
    picks: [],
    problems: [],
    deliveryLeft: breakdown.rates.map(({ rate, delivery }) => ({
      rate,
      pence: delivery.grossPence,
      vatPence: delivery.vatPence,
    })),
    parcels: [],
    heldTracking: [],
    slot: delivery.slot,
    missed: null,
    idChecked: false,
    parted: null,
    shown: null,
    stillSend: null,
    returns: new Map(),
    credits: [],
    paymentAskedAt: [],
    dueDay: null,
    page: null,
    payment: null,
    refunds: [],
    failedPence: 0,
    disputes: [],
    cancelled: null,
    emailChanges: 0,
    acknowledged: [],
    creditsWhenChecked: null,
  }
}

/** An entry names only what an earlier one made, so a miss is a fault. */
export function byId<Item extends { id: string }>(items: Item[], id: string): Item {
  const item = items.find((candidate) => candidate.id === id)
  if (!item) throw new Error(`The order's ledger has no ${id}`)
  return item
}
