import type { Temperature } from "../catalogue/temperature"

export const LABEL_FORMATS = {
  clickAndDrop: "Royal Mail Click & Drop",
  general: "General, for DPD and others",
}
export type LabelFormat = keyof typeof LABEL_FORMATS

/** In Click & Drop's words. */
export const PACKAGE_SIZES = [
  "letter",
  "large letter",
  "small parcel",
  "medium parcel",
  "parcel",
] as const
export type PackageSize = (typeof PACKAGE_SIZES)[number]

export const LABEL_LIMITS = { orders: 500, parcels: 50, daysAhead: 14, parcelKg: 100 }

/** What is added to the goods in each parcel, in grams. */
export interface Packaging {
  boxGrams: number
  /** Insulation and ice, besides the box. */
  coldGrams: number
}
export const USUAL_PACKAGING: Packaging = { boxGrams: 300, coldGrams: 1000 }

export interface LabelParcel {
  reference: string
  /** With its packaging. */
  grams: number
  size: PackageSize
  /** What the weight assumes is in it. Empty if staff weighed it. */
  contents: string[]
}

/** An order that is waiting for a courier. */
export interface CourierOrder {
  id: string
  number: string
  /** As on the order, in any script. */
  name: string
  postcode: string
  deliveryName: string
  temperature: Temperature
  ageCheck: boolean
  /** None while its weight is unknown. */
  parcels: LabelParcel[]
  /** Why it cannot go in a file. */
  obstacles: string[]
  /** Worth knowing, though it can go. */
  remarks: string[]
  /** Its option's service may not take one of its parcels. */
  isOverweight: boolean
  /** When it was last in a file. */
  filedAt: string | null
  needsRomanName: boolean
  /** What staff can correct. `weights` and `size` are empty until they do. */
  label: Record<
    "romanName" | "company" | "address" | "address2" | "city" | "weights" | "size",
    string
  >
}

export interface ReadyOrders {
  ids: string[]
  /** How many would be ready, but for a parcel's weight. */
  overweight: number
  /** There are more than one file holds. */
  hasMore: boolean
}
