import { z } from "zod"
import { TEMPERATURES } from "../catalogue/temperature"
import { CARRIERS } from "./carriers"
import { DEFAULT_PLAN, DELIVERY_KINDS } from "./plan"
import { daysNamedIn } from "./wording"

const [text, number] = [z.string(), z.number()]

const timingSchema = z.object({
  dispatchDays: z.array(number).min(1),
  cutOff: text,
  days: z.object({ least: number, most: number }).nullable(),
  saturdays: z.boolean(),
})

const parcelTerms = {
  parcelGrams: number.default(DEFAULT_PLAN.parcelGrams),
  carrier: z.enum(CARRIERS).nullable().default(null),
  service: text.default(""),
}

/** Kept in the shipping option's metadata, with the wording that it was saved beside. */
export const storedPlanSchema = timingSchema.extend({
  ...parcelTerms,
  wording: z.object({ name: text, time: text }),
  kind: z.enum(DELIVERY_KINDS),
  districts: text,
  carries: z.array(z.enum(TEMPERATURES)).nullable(),
  minimumPence: number.nullable(),
  weightBands: z.array(z.object({ overGrams: number, extraPence: number })),
  maxGrams: number.nullable(),
  coldPackPence: number,
  slots: z.array(
    z.object({
      weekday: number,
      from: text,
      to: text,
      capacity: number,
      pricePence: number.nullable(),
      cutOffDaysBefore: number,
      cutOff: text,
    }),
  ),
  closedDays: z.array(text),
  slotsOnBankHolidays: z.boolean(),
})
export type StoredPlan = z.output<typeof storedPlanSchema>

export const slotSchema = z.object({ day: text, from: text, to: text, closesAt: text })

/** The delivery that was sold. Older sales hold only its wording, and whether it is collected. */
export const soldDeliverySchema = z
  .object({
    ...parcelTerms,
    optionId: text.nullable().default(null),
    name: text,
    time: text,
    kind: z.enum(DELIVERY_KINDS).optional(),
    collection: z.boolean().optional(),
    timing: timingSchema.optional(),
    /** The fees and surcharges inside its price. */
    extras: z.array(z.object({ label: text, pence: number })).default([]),
    /** As first booked. */
    slot: slotSchema.nullable().default(null),
    /** The price of that slot, which a shopper may not move above. Null if it was waived. */
    slotPence: number.nullable().default(null),
  })
  .transform(({ collection, kind, timing, ...sold }) => ({
    ...sold,
    kind: kind ?? (collection ? "collection" : "courier"),
    timing: timing ?? timingSchema.parse({ ...DEFAULT_PLAN, days: daysNamedIn(sold.time) }),
  }))
export type SoldDelivery = z.output<typeof soldDeliverySchema>
