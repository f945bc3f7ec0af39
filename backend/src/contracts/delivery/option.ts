import type { Temperature } from "../catalogue/temperature"
import type { DeliveryPlan } from "./plan"

/** A delivery option as the owner edits it. Its cost and slot prices are as entered, under the shop's VAT switch. */
export interface DeliveryFields extends DeliveryPlan {
  name: string
  /** Null for an option that is offered only from its free threshold. */
  costPence: number | null
  freeFromPence: number | null
  time: string
  active: boolean
}

export interface DeliveryRow extends DeliveryFields {
  id: string
  /** It has prices from Medusa's own screen that a cost and a threshold cannot describe. */
  hasOtherPrices: boolean
  /** Where its zone on Medusa's screen reaches, in words. Null for the whole UK, and "" for none of it. */
  zone: string | null
  demoPostcode: string | null
}

/** What holds for all the options together. */
export interface DeliveryOverview {
  hasSlots: boolean
  /** Goods on sale that no option on offer can carry. */
  uncarried: { temperature: Temperature; products: number }[]
}

/** A delivery option as advertised, before any cart is known. */
export interface DeliveryTerms extends Pick<
  DeliveryPlan,
  "kind" | "dispatchDays" | "cutOff" | "coldPackPence" | "weightBands" | "maxGrams" | "parcelGrams"
> {
  id: string
  name: string
  time: string
  /** Its cheapest slot's, if it has slots. */
  pricePence: number
  /** The value of goods from which it can be chosen. */
  availableFromPence: number | null
  freeFromPence: number | null
  /** By courier, to anywhere, from every working day. */
  nextDay: boolean
  /** The only places that it reaches, in words. Null for the whole UK. */
  places: string | null
  carries: Temperature[]
  hasSlots: boolean
  /** For the demo's van, a postcode that it reaches. */
  demoPostcode: string | null
}

/** The least that goods must come to for delivery to cost nothing. One for a few districts, or only for cold goods, does not count. */
export function freeDeliveryFrom(delivery: DeliveryTerms[]): number | null {
  const thresholds = delivery.flatMap(({ freeFromPence, kind, places, carries }) =>
    freeFromPence && kind !== "collection" && !places && carries.includes("ambient")
      ? [freeFromPence]
      : [],
  )
  return thresholds.length ? Math.min(...thresholds) : null
}
