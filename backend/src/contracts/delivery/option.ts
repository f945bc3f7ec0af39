/** A delivery option as the owner edits it. Prices are as entered, under the shop's VAT switch. */
export interface DeliveryFields {
  name: string
  /** Null for an option that is offered only from its free threshold. */
  costPence: number | null
  freeFromPence: number | null
  time: string
  active: boolean
  collection: boolean
}

export interface DeliveryRow extends DeliveryFields {
  id: string
  /** It has prices from Medusa's own screen that a cost and a threshold cannot describe. */
  hasOtherPrices: boolean
}

/** A delivery option as advertised, before any cart is known. */
export interface DeliveryTerms {
  id: string
  name: string
  time: string
  pricePence: number
  /** The value of goods from which it can be chosen. */
  availableFromPence: number | null
  freeFromPence: number | null
  nextDay: boolean
  /** The shopper comes to the shop for it. */
  collection: boolean
}

/** The least that goods must come to for some delivery to cost nothing. */
export function freeDeliveryFrom(delivery: DeliveryTerms[]): number | null {
  const thresholds = delivery.flatMap(({ freeFromPence, collection }) =>
    freeFromPence && !collection ? [freeFromPence] : [],
  )
  return thresholds.length ? Math.min(...thresholds) : null
}
