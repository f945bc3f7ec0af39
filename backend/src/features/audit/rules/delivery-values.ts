import type { AuditValues } from "#contracts/audit/entry"
import {
  describeBand,
  describeDays,
  describeWeekdays,
  describeWeeklySlot,
} from "#contracts/delivery/describe-plan"
import type { DeliveryRow } from "#contracts/delivery/option"

/** Its lists in words, where the log would otherwise show JSON and the days' numbers. */
export function deliveryValues(option: DeliveryRow): AuditValues {
  return {
    ...option,
    carries: option.carries ?? "automatic",
    dispatchDays: describeWeekdays(option.dispatchDays),
    days: option.days && describeDays(option.days),
    weightBands: option.weightBands.map(describeBand),
    slots: option.slots.map(describeWeeklySlot),
  }
}
