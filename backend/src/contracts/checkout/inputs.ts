import { z } from "zod"

export const startPaymentSchema = z.strictObject({
  quoteId: z.string().max(100),
  /** Where the shopper is browsing. Honoured only between names of this same machine. */
  origin: z.string().max(300).optional(),
})

export const comeBackSchema = z.strictObject({
  /** A page is showing already, so the reply can wait for the order. */
  isWatching: z.boolean().default(false),
})
