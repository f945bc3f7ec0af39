import { isCold, type Temperature } from "#contracts/catalogue/temperature"
import type { DayRange } from "#contracts/common/dates"
import type { SoldDelivery } from "#contracts/delivery/stored"
import { currentShop } from "#features/settings"
import { estimateDelivery, type Journey } from "./rules/estimate"

interface Consignment {
  delivery: Pick<SoldDelivery, "kind" | "timing" | "slot">
  lines: { temperature: Temperature }[]
}

export function journeyOf({ delivery, lines }: Consignment): Journey {
  return {
    timing: delivery.timing,
    closedDays: currentShop().settings.closedDays,
    isCold: delivery.kind === "courier" && lines.some(isCold),
  }
}

/** The day of its slot, or else the estimate for an order that can be sent from that moment. */
export function arrivalOf(consignment: Consignment, sendableFrom: Date): DayRange | null {
  const { slot } = consignment.delivery
  return slot
    ? { from: slot.day, to: slot.day }
    : estimateDelivery(sendableFrom, journeyOf(consignment))
}
