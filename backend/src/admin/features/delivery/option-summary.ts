import { carriedBy } from "#contracts/delivery/cold-chain"
import { KIND_NAMES } from "#contracts/delivery/plan"
import type { DeliveryRow } from "#contracts/delivery/option"

const LONGEST_PLACES = 60

/** "Own van · M1-M4 · chilled and frozen too". */
export function summaryOf(
  option: Parameters<typeof carriedBy>[0] & Pick<DeliveryRow, "districts" | "zone">,
): string {
  const carried = carriedBy(option)
  const cold = carried.filter((temperature) => temperature !== "ambient").join(" and ")
  const brief = (places: string): string =>
    places.length > LONGEST_PLACES ? `${places.slice(0, LONGEST_PLACES)}…` : places
  return [
    KIND_NAMES[option.kind],
    brief(option.districts),
    option.zone && `zone: ${brief(option.zone)}`,
    cold ? `${cold} ${carried.includes("ambient") ? "too" : "only"}` : "no cold goods",
  ]
    .filter(Boolean)
    .join(" · ")
}
