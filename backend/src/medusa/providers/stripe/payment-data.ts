import { z } from "zod"

export const STRIPE_PROVIDER_ID = "pp_stripe-checkout_stripe"

/** What the shop gives the provider to open a page. It travels as context, which no client can set. */
export const pageRequestSchema = z.object({
  checkoutId: z.string(),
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

/** Medusa's id for a refund, and Stripe's. */
const recordedRefundSchema = z.object({ id: z.string(), stripeId: z.string() })
export type RecordedRefund = z.infer<typeof recordedRefundSchema>

/** What the provider keeps on Medusa's payment session, and then on its payment. */
export const paymentDataSchema = z.looseObject({
  pageId: z.string(),
  pageUrl: z.string(),
  expiresAt: z.number(),
  pence: z.number(),
  intentId: z.string().optional(),
  refunds: z.array(recordedRefundSchema).default([]),
})
