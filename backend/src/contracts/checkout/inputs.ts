import { z } from "zod"

export const startPaymentSchema = z.strictObject({
  quoteId: z.string().max(100),
  /** Where the shopper is browsing. Honoured only between names of this same machine. */
  origin: z.string().max(300).optional(),
})
