import { type Temperature, TEMPERATURES } from "#contracts/catalogue/temperature"
import { WEEK } from "#contracts/delivery/describe-plan"
import type { DeliveryFields } from "#contracts/delivery/option"
import { DEFAULT_PLAN, type DeliveryKind, type WeeklySlot } from "#contracts/delivery/plan"
import type { SentTo } from "#contracts/routes"
import { readPounds } from "../../lib/pounds"
import { readWholeNumber } from "../../lib/whole-number"

type Typed<Name extends string> = Record<Name, string>

/** The weekly slots that differ only in their day. */
export interface SlotRow extends Typed<Exclude<keyof WeeklySlot, "weekday">> {
  weekdays: number[]
}

/** Named as the route names them, so that its messages land at their fields. */
export interface OptionValues
  extends
    Pick<
      DeliveryFields,
      "active" | "kind" | "carries" | "dispatchDays" | "saturdays" | "slotsOnBankHolidays"
    >,
    Typed<"name" | "time" | "districts" | "cutOff" | "carrier" | "service">,
    Typed<"costPence" | "freeFromPence" | "minimumPence" | "coldPackPence">,
    Typed<"maxGrams" | "parcelGrams"> {
  days: Typed<"least" | "most">
  weightBands: Typed<"overGrams" | "extraPence">[]
  slots: SlotRow[]
  closedDays: { day: string }[]
}

const BLANK: DeliveryFields = {
  ...DEFAULT_PLAN,
  ...{ name: "", time: "", active: true, costPence: null, freeFromPence: null },
}

function pounds(pence: number | null): string {
  return pence === null ? "" : (pence / 100).toFixed(2)
}

function kilograms(grams: number | null): string {
  return grams === null ? "" : String(grams / 1000)
}

function toSlotRows(slots: WeeklySlot[]): SlotRow[] {
  const rows = new Map<string, SlotRow>()
  for (const { weekday, from, to, cutOff, ...slot } of slots) {
    const terms = {
      ...{ from, to, cutOff, pricePence: pounds(slot.pricePence) },
      ...{ capacity: String(slot.capacity), cutOffDaysBefore: String(slot.cutOffDaysBefore) },
    }
    const key = JSON.stringify(terms)
    rows.set(key, { ...terms, weekdays: [...(rows.get(key)?.weekdays ?? []), weekday] })
  }
  return [...rows.values()].sort((a, b) => a.from.localeCompare(b.from))
}

export function toTypedDays(days: DeliveryFields["days"]): OptionValues["days"] {
  return { least: String(days?.least ?? ""), most: String(days?.most ?? "") }
}

export function toOptionValues(option: DeliveryFields = BLANK): OptionValues {
  const { name, time, active, kind, districts, carries, service } = option
  const { dispatchDays, cutOff, saturdays, slotsOnBankHolidays } = option
  return {
    ...{ name, time, active, kind, districts, carries, service },
    ...{ dispatchDays, cutOff, saturdays, slotsOnBankHolidays },
    costPence: pounds(option.costPence),
    freeFromPence: pounds(option.freeFromPence),
    minimumPence: pounds(option.minimumPence),
    coldPackPence: pounds(option.coldPackPence || null),
    maxGrams: kilograms(option.maxGrams),
    parcelGrams: kilograms(option.parcelGrams),
    carrier: option.carrier ?? "",
    days: toTypedDays(option.days),
    weightBands: option.weightBands.map(({ overGrams, extraPence }) => ({
      overGrams: kilograms(overGrams),
      extraPence: pounds(extraPence),
    })),
    slots: toSlotRows(option.slots),
    closedDays: option.closedDays.map((day) => ({ day })),
  }
}

function readGrams(typed: string): number {
  const amount = typed
    .normalize("NFKC")
    .trim()
    .replace(/\s*kg$/i, "")
    .replace(/,(?=\d{3}\b)/, "")
  return /^(\d+|\d*\.\d{1,3})$/.test(amount) ? Math.round(Number(amount) * 1000) : NaN
}

/** Null for an empty box. What cannot be read goes as typed, for the route to refuse. */
function asNumber(typed: string, read: (typed: string) => number): number | string | null {
  if (!typed.trim()) return null
  return Number.isNaN(read(typed)) ? typed : read(typed)
}

/** One box alone stands for both. */
export function readDays({ least, most }: OptionValues["days"]): DeliveryFields["days"] {
  const [first, last] = [least.trim() || most.trim(), most.trim() || least.trim()]
  return first ? { least: readWholeNumber(first), most: readWholeNumber(last) } : null
}

export function booksSlots({ kind, slots }: { kind: DeliveryKind; slots: unknown[] }): boolean {
  return kind === "van" || (kind === "collection" && slots.length > 0)
}

export function inUsualOrder(temperatures: Temperature[]): Temperature[] {
  return TEMPERATURES.filter((temperature) => temperatures.includes(temperature))
}

function toSlots({ weekdays, from, to, cutOff, ...row }: SlotRow): object[] {
  // In the order in which they are stored, since a merge knows a slot by its JSON.
  return WEEK.filter((weekday) => weekdays.includes(weekday)).map((weekday) => ({
    ...{ weekday, from, to },
    capacity: readWholeNumber(row.capacity),
    pricePence: asNumber(row.pricePence, readPounds),
    cutOffDaysBefore: readWholeNumber(row.cutOffDaysBefore),
    cutOff,
  }))
}

function everyField(typed: OptionValues): Record<keyof OptionValues, unknown> {
  return {
    ...typed,
    costPence: asNumber(typed.costPence, readPounds),
    freeFromPence: asNumber(typed.freeFromPence, readPounds),
    minimumPence: asNumber(typed.minimumPence, readPounds),
    coldPackPence: asNumber(typed.coldPackPence, readPounds) ?? 0,
    maxGrams: asNumber(typed.maxGrams, readGrams),
    parcelGrams: asNumber(typed.parcelGrams, readGrams) ?? DEFAULT_PLAN.parcelGrams,
    carrier: typed.carrier || null,
    days: readDays(typed.days),
    weightBands: typed.weightBands.map(({ overGrams, extraPence }) => ({
      overGrams: readGrams(overGrams),
      extraPence: readPounds(extraPence),
    })),
    slots: typed.slots.flatMap(toSlots),
    closedDays: typed.closedDays.map(({ day }) => day),
  }
}

/** What the form hides is left out, so that nothing out of sight can be refused. */
export function toBody(
  typed: OptionValues,
  opened: OptionValues,
): SentTo<"POST /admin/delivery"> & { base: object } {
  const hidden = [
    ...(booksSlots(typed) ? ["dispatchDays", "cutOff", "days"] : ["closedDays"]),
    ...(typed.kind === "courier" ? ["slots"] : ["parcelGrams", "service"]),
  ]
  const shown = Object.entries(everyField(typed)).filter(([field]) => !hidden.includes(field))
  const isNowCollected = typed.kind === "collection" && opened.kind !== "collection"
  return {
    ...(Object.fromEntries(shown) as SentTo<"POST /admin/delivery">),
    // These would go on charging and refusing from behind the form.
    ...(isNowCollected && { weightBands: [], maxGrams: null }),
    base: everyField(opened),
  }
}

/** The route counts slots where the form counts rows. */
export function toFormField(field: string, { slots }: OptionValues): string {
  const rowOfSlot = slots.flatMap(({ weekdays }, row) => weekdays.map(() => row))
  return field
    .replace(/(?<=^slots\.)\d+/, (index) => String(rowOfSlot[Number(index)] ?? 0))
    .replace(/^closedDays\.\d+$/, "$&.day")
    .replace(/^days$/, "days.least")
}
