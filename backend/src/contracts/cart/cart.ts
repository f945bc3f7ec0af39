import type { SavedAddress } from "../accounts/account"
import type { Warned } from "../catalogue/product"
import type { CheckoutDetails } from "../checkout/details"
import type { Breakdown } from "../common/breakdown"
import type { DayRange } from "../common/dates"
import type { DeliveryTerms } from "../delivery/option"
import type { SlotChoice } from "../delivery/slot"
import type { CartAddition } from "../orders/additions"
import type { CartLine } from "./cart-line"

/** Enough for the header and for steppers on cards. */
export interface CartSummary {
  quantities: Record<string, number>
  count: number
  /** What the cart charges for its goods, after offers and codes and before delivery and points. */
  goodsPence: number
}

export interface CartChangeResult {
  /** For the browser to keep. Null for an account's cart, which goes with the login. */
  guestCartId: string | null
  cart: CartSummary
  /** Why a change was refused or cut short, in words for the shopper. */
  refusals: string[]
}

/** Something that changed in the shop since a line was put in the cart. */
export interface CartNotice {
  packId: string
  message: string
  /** The line cannot be bought, and is in no total. */
  unavailable: boolean
}

/** Why an option cannot take this order. */
export interface RuledOut {
  /** Completes "It …". */
  reason: string
  /** Lowering these lines would end the objection. Empty if that would not help, or would leave nothing. */
  drop: { packId: string; keep: number }[]
}

/** A part of a delivery's charge that nothing waives. `label` completes "a £3.00 …". */
export interface DeliveryExtra {
  label: string
  pence: number
}

export interface PricedSlot extends SlotChoice {
  /** The whole delivery charge, with this slot. */
  chargePence: number
}

export interface DeliveryChoice extends DeliveryTerms {
  /** What this cart would pay for it, or null while it cannot be chosen. Until a slot is chosen, the least. */
  chargePence: number | null
  extras: DeliveryExtra[]
  /** How much more the goods must come to before it can be chosen. */
  shortfallPence: number
  /** Null for an option with slots. */
  estimate: DayRange | null
  /** The cold goods leave later than others would, so as not to wait in a depot. */
  heldForCold: boolean
  ruledOut: RuledOut | null
  /** It reaches only some places, and the cart has no postcode yet. */
  needsPostcode: boolean
  /** In order of time. Empty while it cannot be chosen. */
  slots: PricedSlot[]
}

/** The delivery is not what the shopper last had, through no choice of theirs. */
export interface DeliveryChange {
  /** `replaced` lasts until their own option can be had again, and then becomes `restored`. */
  kind: "replaced" | "restored" | "dearer"
  message: string
}

/** What the postcode typed so far means for delivery. */
export interface DeliveryArea {
  name: string
  /** Inside each option's charge. Null where the shop does not deliver. */
  surchargePence: number | null
}

export interface Parcel {
  grams: number
  /** False while some product has no weight, so the real one is more. */
  weighed: boolean
  /** Null while some product has no measurements. */
  box: { name: string; cm: number[]; count: number } | null
}

export interface CartPoints {
  /** What this order earns, or would earn for a guest who signed in. */
  earned: number
  /** How many of the shopper's points this cart could take, and what they are worth. */
  spendable: number
  spendablePence: number
  spent: number
}

export interface AppliedCode {
  code: string
  effect: "freeDelivery" | "discount" | "none"
}

export interface CartView extends Warned {
  lines: CartLine[]
  notices: CartNotice[]
  deliveryChoices: DeliveryChoice[]
  deliveryId: string | null
  /** Null until the shopper has chosen one that they can have. */
  slot: PricedSlot | null
  /** A sentence on why the slot that they chose can no longer be had. */
  slotLost: string | null
  deliveryChange: DeliveryChange | null
  /** While the cart is for an earlier order, whose delivery is then its only choice. */
  addition: CartAddition | null
  codes: AppliedCode[]
  /** Goods at shelf prices after discounts and before points: what delivery thresholds are measured on. */
  goodsPence: number
  breakdown: Breakdown
  area: DeliveryArea | null
  /** Whether some postcodes cost more or are not served, so a total without one may change. */
  hasSpecialAreas: boolean
  parcel: Parcel
  /** The offers for buying in bulk that are running. */
  bulkNotes: string[]
  details: CheckoutDetails
  addresses: SavedAddress[]
  points: CartPoints
  /** `byLine` leaves it to each line. They are `withheld` from a shopper who avoids an allergen. */
  substitutes: "all" | "byLine" | "withheld"
  /** Names the goods, delivery and total shown, so that nothing else can be charged. */
  quoteId: string
}
