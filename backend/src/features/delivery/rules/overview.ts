import { type Temperature, TEMPERATURES } from "#contracts/catalogue/temperature"
import { carriedBy } from "#contracts/delivery/cold-chain"
import type { DeliveryOverview } from "#contracts/delivery/option"
import { hasSlots } from "#contracts/delivery/plan"
import type { DeliveryOption } from "./delivery-option"

/** `onSale` has an entry for each product. */
export function overviewOf(
  options: DeliveryOption[],
  onSale: { temperature: Temperature; profileId: string }[],
): DeliveryOverview {
  const carried = new Set(
    options
      .filter(({ active, zone }) => active && zone?.length !== 0)
      .flatMap((option) => carriedBy(option).map((temperature) => option.profileId + temperature)),
  )
  const left = onSale.filter(({ temperature, profileId }) => !carried.has(profileId + temperature))
  const uncarried = TEMPERATURES.flatMap((temperature) => {
    const products = left.filter((product) => product.temperature === temperature).length
    return products > 0 ? { temperature, products } : []
  })
  return { hasSlots: options.some(hasSlots), uncarried }
}
