import { type Temperature, TEMPERATURES } from "#contracts/catalogue/temperature"
import { carriedBy } from "#contracts/delivery/cold-chain"
import type { DeliveryOverview, DeliveryRow } from "#contracts/delivery/option"
import { hasSlots } from "#contracts/delivery/plan"

/** `onSale` has an entry for each product. */
export function overviewOf(rows: DeliveryRow[], onSale: Temperature[]): DeliveryOverview {
  const carried = rows.filter(({ active, zone }) => active && zone !== "").flatMap(carriedBy)
  const uncarried = TEMPERATURES.filter((one) => !carried.includes(one)).flatMap((temperature) => {
    const products = onSale.filter((one) => one === temperature).length
    return products > 0 ? { temperature, products } : []
  })
  return { hasSlots: rows.some(hasSlots), uncarried }
}
