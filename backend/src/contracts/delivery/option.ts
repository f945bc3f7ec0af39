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

/** A delivery option as advertised, before any cart is known. */
export interface DeliveryTerms extends Pick<
  DeliveryPlan,
  "kind" | "cutOff" | "coldPackPence" | "weightBands" | "maxGrams"
> {
  id: string
  name: string
  time: string
  /** Its cheapest slot's, if it has slots. */
  pricePence: number
  /** The value of goods from which it can be chosen. */
  availableFromPence: number | null
  freeFromPence: number | null
  /** By courier, to anywhere. */
  nextDay: boolean
  /** The only places that it reaches, in words. Null for the whole UK. */
  places: string | null
  carries: Temperature[]
  hasSlots: boolean
  /** For the demo's van, a postcode that it reaches. */
  demoPostcode: string | null
}

/** The least that goods must come to for one of these deliveries to cost nothing. */
export function freeDeliveryFrom(delivery: DeliveryTerms[]): number | null {
  const thresholds = delivery.flatMap(({ freeFromPence, kind }) =>
    freeFromPence && kind !== "collection" ? [freeFromPence] : [],
  )
  return thresholds.length ? Math.min(...thresholds) : null
}
