import { type Temperature, TEMPERATURES } from "../catalogue/temperature"
import type { Carrier } from "./carriers"

export const KIND_NAMES = { courier: "Courier", van: "Own van", collection: "Collection" }
export type DeliveryKind = keyof typeof KIND_NAMES
export const DELIVERY_KINDS = Object.keys(KIND_NAMES) as DeliveryKind[]

/** By their number, from 0. */
export const WEEKDAYS = [
  "Sunday",
  "Monday",
  "Tuesday",
  "Wednesday",
  "Thursday",
  "Friday",
  "Saturday",
]

export const PLAN_LIMITS = { slots: 70, closedDays: 200, weightBands: 10, days: 30, capacity: 500 }

/** When an order leaves and arrives, for an option that has no slots. Times are London's, as hh:mm. */
export interface Timing {
  dispatchDays: number[]
  cutOff: string
  /** Working days in transit. 0 is the day of dispatch. Null promises no date. */
  days: { least: number; most: number } | null
  /** The courier delivers on Saturdays. */
  saturdays: boolean
}

export interface WeeklySlot {
  weekday: number
  from: string
  to: string
  /** In orders. */
  capacity: number
  /** In place of the option's cost. Null for that cost. */
  pricePence: number | null
  cutOffDaysBefore: number
  cutOff: string
}

export interface WeightBand {
  overGrams: number
  extraPence: number
}

/** All that an option is, besides its name, wording and prices. */
export interface DeliveryPlan extends Timing {
  kind: DeliveryKind
  /** Postcode areas, districts and ranges. Empty for everywhere. */
  districts: string
  /** Null leaves it to `temperaturesOf`. */
  carries: Temperature[] | null
  minimumPence: number | null
  /** Only the highest that an order is over counts. */
  weightBands: WeightBand[]
  maxGrams: number | null
  coldPackPence: number
  /** A heavier order goes to a courier as several parcels. */
  parcelGrams: number
  carrier: Carrier | null
  /** The courier's own code for it. */
  service: string
  slots: WeeklySlot[]
  /** Besides the shop's own. */
  closedDays: string[]
  slotsOnBankHolidays: boolean
}

export const DEFAULT_PLAN: DeliveryPlan = {
  kind: "courier",
  districts: "",
  carries: null,
  dispatchDays: [1, 2, 3, 4, 5],
  cutOff: "14:00",
  days: null,
  saturdays: false,
  minimumPence: null,
  weightBands: [],
  maxGrams: null,
  coldPackPence: 0,
  parcelGrams: 20_000,
  carrier: null,
  service: "",
  slots: [],
  closedDays: [],
  slotsOnBankHolidays: false,
}

/** Unless the owner says otherwise, cold goods go only by next-day courier, van or collection. */
export function temperaturesOf({
  kind,
  days,
  carries,
}: Pick<DeliveryPlan, "kind" | "days" | "carries">): Temperature[] {
  const isQuick = kind !== "courier" || (days !== null && days.most <= 1)
  return carries ?? (isQuick ? [...TEMPERATURES] : ["ambient"])
}

/** A courier's option keeps any slots that it had as another kind, and does not offer them. */
export function hasSlots({ kind, slots }: Pick<DeliveryPlan, "kind" | "slots">): boolean {
  return kind !== "courier" && slots.length > 0
}

/** "36 kg" or "0.75 kg". */
export function formatKg(grams: number): string {
  return `${Number((grams / 1000).toFixed(3))} kg`
}
