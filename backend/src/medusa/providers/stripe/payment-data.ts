import { z } from "zod"

export const STRIPE_PROVIDER_ID = "pp_stripe-checkout_stripe"

/** What the shop gives the provider to open a page. It travels as context, which no client can set. */
export const pageRequestSchema = z.object({
  checkoutId: z.string(),
  /** For an order that exists already, the signed address of its page. */
  order: z.object({ id: z.string(), path: z.string() }).optional(),
  email: z.string(),
  title: z.string(),
  summary: z.string(),
  origin: z.url(),
  /** Null for an order that is collected. */
  recipient: z
    .object({ name: z.string(), address: z.string(), city: z.string(), postcode: z.string() })
    .nullable(),
})
export type PageRequest = z.infer<typeof pageRequestSchema>

/** What the provider keeps on Medusa's payment session, and then on its payment. */
export const paymentDataSchema = z.looseObject({
  pageId: z.string(),
  pageUrl: z.string(),
  expiresAt: z.number(),
  pence: z.number(),
  intentId: z.string().optional(),
})
