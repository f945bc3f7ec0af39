import { londonClock } from "#contracts/common/dates"

const HOUR_MS = 3_600_000

/**
 * When London's clocks show this. Null in the hour that they skip in spring, and the first of
 * the two in the hour that they repeat in autumn.
 */
export function londonMoment(day: string, time: string): Date | null {
  const inWinter = Date.parse(`${day}T${time}Z`)
  const candidates = [new Date(inWinter - HOUR_MS), new Date(inWinter)]
  return candidates.find((moment) => londonClock(moment).time === time) ?? null
}
