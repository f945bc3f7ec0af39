import type { DeliveryPlan } from "#contracts/delivery/plan"
import { deliveryOptions } from "#features/delivery"
import type { Order } from "./rules/order"

export type ParcelTerms = Pick<DeliveryPlan, "carrier" | "service" | "parcelGrams">

/** As sold, or as the option now has them if they were set since. The oldest sales know it only by name. */
export function parcelTermsOf(
  { sale: { delivery } }: Order,
  options = deliveryOptions(),
): ParcelTerms {
  const { optionId, carrier, service, parcelGrams } = delivery
  const live = options.find(({ id, name }) => (optionId ? id === optionId : name === delivery.name))
  // One carrier's code means nothing to another.
  const isSameCarrier = !carrier || live?.carrier === carrier
  return {
    carrier: carrier ?? live?.carrier ?? null,
    service: service || (isSameCarrier && live?.service) || "",
    parcelGrams: optionId ? parcelGrams : (live?.parcelGrams ?? parcelGrams),
  }
}
