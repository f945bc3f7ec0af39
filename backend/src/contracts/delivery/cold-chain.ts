import { isCold, type Temperature } from "../catalogue/temperature"
import { type DeliveryPlan, temperaturesOf, type Timing } from "./plan"

type Transit = Omit<Timing, "cutOff">

/** The dispatch days of an ordinary week that get a parcel there with no day of waiting. */
export function coldDispatchDays({ days, dispatchDays, saturdays }: Transit): number[] {
  const lastWeekday = saturdays ? 6 : 5
  return days ? dispatchDays.filter((day) => !days.most || day + days.most <= lastWeekday) : []
}

export function canTravelCold(timing: Transit): boolean {
  return coldDispatchDays(timing).length > 0
}

export function carriedBy(plan: Transit & Pick<DeliveryPlan, "kind" | "carries">): Temperature[] {
  const neverInTime = plan.kind === "courier" && !canTravelCold(plan)
  return temperaturesOf(plan).filter((temperature) => !neverInTime || !isCold({ temperature }))
}
