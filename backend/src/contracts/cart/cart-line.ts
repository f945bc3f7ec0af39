import { z } from "zod"
import type { Warned } from "../catalogue/product"
import { TEMPERATURES } from "../catalogue/temperature"
import { dateMarkSchema } from "../stock/claim"

export const weighedSchema = z.object({ perKgPence: z.number(), stepGrams: z.number() })

export const cartLineSchema = z.object({
  packId: z.string(),
  slug: z.string(),
  name: z.string(),
  /** Older checkouts stored neither the brand nor the language. */
  brand: z.string().nullable().default(null),
  nativeName: z.string().nullable(),
  nativeLanguage: z.string().nullable().default(null),
  description: z.string(),
  size: z.string().nullable(),
  picture: z.string().nullable(),
  quantity: z.number(),
  maxQuantity: z.number(),
  pricePence: z.number(),
  wasPence: z.number().nullable(),
  unitPrice: z
    .object({
      pence: z.number(),
      per: z.enum(["kg", "litre", "item"]),
      drained: z.boolean().optional(),
    })
    .nullable(),
  /** Before discounts, VAT included. */
  totalPence: z.number(),
  vatRate: z.number(),
  ageRestricted: z.boolean(),
  temperature: z.enum(TEMPERATURES).default("ambient"),
  /** Of one. 0 if it is not known. */
  grams: z.number().default(0),
  /** Its price is then the most that one step can cost. */
  weighed: weighedSchema.nullable().default(null),
  /** The shopper allows a substitute. */
  substitutable: z.boolean().default(false),
  multiBuy: z.string().nullable(),
  /** The soonest date that may be sent. */
  date: dateMarkSchema.nullable().default(null),
})
export type CartLine = z.output<typeof cartLineSchema> & Warned
