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
