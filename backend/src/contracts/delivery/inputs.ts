import { z } from "zod"
import { TEMPERATURES } from "../catalogue/temperature"
import { line } from "../common/text"
import { CARRIERS } from "./carriers"
import { DELIVERY_KINDS, PLAN_LIMITS } from "./plan"
import { readDistricts } from "./postcode-areas"

function amount(label: string, mostPounds: number): z.ZodInt {
  return z
    .int(`${label} must be an amount in pounds and pence`)
    .min(0, `${label} cannot be negative`)
    .max(mostPounds * 100, `${label} must be £${mostPounds.toLocaleString("en-GB")} or less`)
}

function whole(label: string, least: number, most: number): z.ZodInt {
  const rule = `${label} must be a whole number from ${least} to ${most}`
  return z.int(rule).min(least, rule).max(most, rule)
}

function weight(label: string): z.ZodInt {
  const rule = `${label} must be from 0.1 to 2,000 kg`
  return z.int(rule).min(100, rule).max(2_000_000, rule)
}

function clock(label: string): z.ZodISOTime {
  return z.iso.time({ precision: -1, error: `${label} must be a time, such as 14:00` })
}

/** A list of postcode areas, districts and ranges, which may be empty. */
export const districtsSchema = line(4000).superRefine((list, context) => {
  const { faults, runs } = readDistricts(list)
  if (!list || (faults.length === 0 && runs.length > 0)) return
  context.addIssue(
    `"${faults[0] ?? list}" is not a postcode area, district or range, such as BT, PA2 or PA20-49`,
  )
})

const weekday = whole("A day of the week", 0, 6)
const transitDays = whole("Days in transit", 0, PLAN_LIMITS.days)

const weeklySlot = z
  .object({
    weekday,
    from: clock("A slot's start"),
    to: clock("A slot's end"),
    capacity: whole("A slot's capacity", 1, PLAN_LIMITS.capacity),
    pricePence: amount("A slot's price", 1000).nullable(),
    cutOffDaysBefore: whole("The days before a slot that it closes", 0, 7),
    cutOff: clock("A slot's cut-off"),
  })
  .refine(({ from, to }) => from < to, { path: ["to"], error: "A slot must end after it starts" })
  .refine(({ from, cutOff, cutOffDaysBefore }) => cutOffDaysBefore > 0 || cutOff <= from, {
    path: ["cutOff"],
    error: "A slot's cut-off must be no later than its start",
  })

const planSchema = z.object({
  kind: z.enum(DELIVERY_KINDS, "Choose courier, own van or collection"),
  districts: districtsSchema,
  carries: z.array(z.enum(TEMPERATURES)).min(1, "Choose what it may carry").max(3).nullable(),
  dispatchDays: z.array(weekday).min(1, "Choose at least one dispatch day").max(7),
  cutOff: clock("The cut-off"),
  days: z
    .object({ least: transitDays, most: transitDays })
    .refine(
      ({ least, most }) => least <= most,
      "The fewest days in transit cannot be more than the most",
    )
    .nullable(),
  saturdays: z.boolean(),
  minimumPence: amount("The minimum order", 100_000).nullable(),
  weightBands: z
    .array(
      z.object({
        overGrams: weight("A band's weight"),
        extraPence: amount("A band's charge", 1000),
      }),
    )
    .max(PLAN_LIMITS.weightBands, `There can be ${PLAN_LIMITS.weightBands} weight bands at most`),
  maxGrams: weight("The weight limit").nullable(),
  coldPackPence: amount("The cold-pack fee", 1000),
  parcelGrams: weight("The heaviest parcel"),
  carrier: z.enum(CARRIERS, "Choose a carrier from the list").nullable(),
  service: line(40, "A service code must be 40 characters or less"),
  slots: z
    .array(weeklySlot)
    .max(PLAN_LIMITS.slots, `There can be ${PLAN_LIMITS.slots} weekly slots at most`),
  closedDays: z
    .array(z.iso.date("A closed day must be a real date"))
    .max(PLAN_LIMITS.closedDays, `There can be ${PLAN_LIMITS.closedDays} closed days at most`),
  slotsOnBankHolidays: z.boolean(),
})

/** What a new option leaves out of its plan comes from its wording, or else is the default. */
export const deliverySchema = planSchema.partial().extend({
  name: line(80, "Name must be 80 characters or less").refine(Boolean, "Name is required"),
  costPence: amount("Cost", 1000).nullable(),
  freeFromPence: amount("The threshold", 100_000).nullable(),
  time: line(120, "Estimated delivery must be 120 characters or less").transform(withDays),
  active: z.boolean("active must be true or false"),
})

/** A bare "1-2" would mean nothing to a shopper. */
function withDays(time: string): string {
  if (!/^\d+(\s*[-–]\s*\d+)?$/.test(time)) return time
  return `${time} working ${time === "1" ? "day" : "days"}`
}

const SLOT_RULE = "Please choose a time from the list"
export const slotIdSchema = z
  .string(SLOT_RULE)
  .regex(/^\d{4}-\d\d-\d\dT\d\d:\d\d-\d\d:\d\d$/, SLOT_RULE)
