import { z } from "zod"
import type { DateMark } from "./date-mark"

export const dateMarkSchema: z.ZodType<DateMark> = z.object({
  kind: z.enum(["bestBefore", "useBy"]),
  day: z.string(),
})

/** So many units of one batch. A batch's code and date never change, so they can be copied. */
export const holdSchema = z.object({
  batchId: z.string(),
  locationId: z.string().default(""),
  units: z.number(),
  code: z.string(),
  date: dateMarkSchema.nullable(),
  /** The shopper was told that it may be past its best-before. */
  outlivesDate: z.boolean().default(false),
})
export type Hold = z.output<typeof holdSchema>

/** In units of the item, of which a kit's line needs several for each one sold. */
export const claimContentSchema = z.object({
  units: z.number(),
  each: z.number().default(1),
  /** The date that the shopper was promised. */
  notBefore: z.string().nullable().default(null),
  /** The last day on which it should arrive. */
  arrivesBy: z.string().nullable().default(null),
  /** The marked-down batch that they bought. */
  batchId: z.string().nullable().default(null),
  /** Its item has had dates or batches since it was made, so it cannot be packed from stock that is not there. */
  strict: z.boolean().default(false),
  holds: z.array(holdSchema).default([]),
  trouble: z
    .object({
      lacking: z.number(),
      /** Of those, how many other stock could supply if the shopper agreed. */
      replaceable: z.number(),
      /** Held from batches that have left sale. */
      shortDated: z.number(),
    })
    .nullable()
    .default(null),
})

export interface Claim extends z.output<typeof claimContentSchema> {
  saleId: string
  packId: string
  itemId: string
}
