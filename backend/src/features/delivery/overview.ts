import { TEMPERATURES } from "#contracts/catalogue/temperature"
import { carriedBy } from "#contracts/delivery/cold-chain"
import type { DeliveryOverview, DeliveryRow } from "#contracts/delivery/option"
import { hasSlots } from "#contracts/delivery/plan"
import { productIndex } from "#features/catalogue"

export function overviewOf(rows: DeliveryRow[]): DeliveryOverview {
  const carried = rows.filter(({ active, zone }) => active && zone !== "").flatMap(carriedBy)
  const uncarried = TEMPERATURES.filter((one) => !carried.includes(one)).flatMap((temperature) => {
    const products = productIndex
      .all()
      .filter(({ card }) => card.temperature === temperature).length
    return products > 0 ? { temperature, products } : []
  })
  return { hasSlots: rows.some(hasSlots), uncarried }
}
