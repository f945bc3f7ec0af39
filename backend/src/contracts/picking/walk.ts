import type { Named } from "../catalogue/naming"
import type { Temperature } from "../catalogue/temperature"
import type { DeliveryKind } from "../delivery/plan"
import type { Slot } from "../delivery/slot"
import type { BatchMark } from "../stock/date-mark"
import type { ItemRecall } from "../stock/recalled"

export const MAX_TOTES = 12
export const MAX_TICKS = 500
/** In one line. */
export const MAX_BATCHES = 20
export const MAX_GRAMS = 1_000_000
/** With no tick for this long, a tote is shown as left. */
export const LEFT_AFTER_MINUTES = 10

/** So many packs of one batch. With no mark, they are whichever the order has set aside. */
export interface Taken {
  mark: BatchMark | null
  units: number
}

export interface PickedSubstitute {
  packId: string
  /** How many of the ordered units it stands in for. */
  replaces: number
  taken: Taken[]
  grams: number | null
}

/** All that a picker has said of a line. It is sent whole, so sending it twice doubles nothing. */
export interface LinePick {
  taken: Taken[]
  /** Of all that is taken, for goods that are sold by weight. */
  grams: number | null
  substitute: PickedSubstitute | null
  /** The rest cannot be found. */
  short: boolean
}

export const NOT_PICKED: LinePick = { taken: [], grams: null, substitute: null, short: false }

/** What a phone needs to judge a batch with no signal. */
export interface ShelfStock {
  /** In the order to take them. */
  take: (BatchMark & { units: number })[]
  /** All that the books have on the shelf, with why any may not be taken. */
  batches: (BatchMark & { fault: string | null })[]
  /** The earliest date that a pack may bear. */
  earliestDay: string
  /** Only the marked-down batch that was bought will do. */
  isOneBatch: boolean
  recalls: ItemRecall[]
}

/** A pack as a picker looks for it. */
export interface ShelfPack extends Required<Named> {
  packId: string
  nativeLanguage: string | null
  picture: string | null
  temperature: Temperature
  ageRestricted: boolean
  shelf: string
  /** The typical weight of one, if it is sold by weight. */
  stepGrams: number | null
  /** Its barcodes and SKU, with how many packs each stands for. */
  codes: { code: string; units: number }[]
  /** Null for a kit of several batches. The server judges its label, and otherwise records what is set aside. */
  stock: ShelfStock | null
}

export interface PickLine extends ShelfPack {
  id: string
  orderId: string
  wanted: number
  substitutable: boolean
  pick: LinePick
  /** The pack that `pick.substitute` names. */
  substitute: ShelfPack | null
  /** Of `pick`. A tick must have a higher one. */
  version: number
  /** What is wrong with `pick`, such as a batch that has since been recalled. */
  fault: string | null
}

export interface ToteLabel {
  /** That of its first order. */
  id: string
  /** Of the first order, and of any that were added to it. */
  numbers: string[]
  /** The first order, if only its additions are left to pick. */
  joins: { number: string; isPacked: boolean } | null
  customer: string
  deliveryName: string
  kind: DeliveryKind
  slot: Slot | null
  placedDay: string
  /** Why it cannot leave yet, as for cold goods before a weekend. Next passes over it. */
  wait: string | null
  temperatures: Temperature[]
  idCheck: boolean
  lineCount: number
}

export interface ToteStop {
  /** `changed` lasts until the picker carries on, and `held` until other staff clear it. What is `over` can only be put back. */
  kind: "changed" | "held" | "over"
  messages: string[]
}

export interface Tote extends ToteLabel {
  tote: number
  /** Changes whenever picking starts afresh. Ticks that were kept for another are stale. */
  round: string
  /** Sent back to carry on, so that no later change goes unseen. */
  version: number
  stop: ToteStop | null
  /** In shelf order. */
  lines: PickLine[]
}

export interface GoneTote {
  id: string
  /** A colleague has it, this picker finished it, someone else packed it, or its goods are to go back on the shelf. */
  fate: "taken" | "finished" | "packed" | "dropped"
  message: string
}

export interface Walk {
  pickerId: string
  totes: Tote[]
  /** Those that the phone had and that are no longer this picker's, with why. */
  gone: GoneTote[]
}

export interface ToteToTake extends ToteLabel {
  picker: { id: string; name: string; tote: number; lastTickAt: string } | null
}

export interface PickingQueue {
  /** The soonest due first, and no more than fit a screen's list. */
  waiting: ToteToTake[]
  waitingCount: number
  /** In colleagues' totes. */
  taken: ToteToTake[]
  /** This picker's latest, for printing a slip again. */
  finished: { id: string; number: string; customer: string; at: string }[]
}

export interface Suggestion extends ShelfPack {
  /** How many make up one of the ordered units. A fraction, for a much larger pack. */
  perUnit: number
  /** Null where stock is not counted. */
  available: number | null
  /** Why it may not be a substitute. Only a search finds such a pack. */
  refusal: string | null
}

export interface FinishSummary {
  changes: { text: string; pence: number }[]
  refundPence: number
  /** Nothing at all was found, so the delivery charge goes back too. */
  isEmpty: boolean
}
