import { formatDate, londonClock } from "../common/dates"

/** How many days a shopper can choose from, today included. */
export const SLOT_DAYS = 14

export const FULL = "Full"
export const PAST_DATE = "Food would be out of date"

/** One day's turn of a weekly slot. Times are London's. */
export interface Slot {
  day: string
  from: string
  to: string
  /** The moment of its cut-off. */
  closesAt: string
}

export interface SlotChoice extends Slot {
  id: string
  /** Why it cannot be chosen, in a word or two. */
  unavailable: string | null
}

/** Names it among one option's slots. */
export function slotIdOf({ day, from, to }: Omit<Slot, "closesAt">): string {
  return `${day}T${from}-${to}`
}

/** "14:00" as "2pm", and "09:30" as "9.30am". */
export function formatTime(time: string): string {
  const [hours = 0, minutes = 0] = time.split(":").map(Number)
  return `${hours % 12 || 12}${minutes ? `.${time.slice(3)}` : ""}${hours < 12 ? "am" : "pm"}`
}

export function formatTimes({ from, to }: Pick<Slot, "from" | "to">): string {
  return `${formatTime(from)} to ${formatTime(to)}`
}

/** "Tue 5 Jan, 10am to 12pm". */
export function formatSlot(slot: Omit<Slot, "closesAt">): string {
  return `${formatDate(slot.day, "weekday")}, ${formatTimes(slot)}`
}

/** "6pm on Mon 4 Jan". */
export function formatCutOff({ closesAt }: Pick<Slot, "closesAt">): string {
  return `${formatTime(londonClock(new Date(closesAt)).time)} on ${formatDate(closesAt, "weekday")}`
}
