import type Stripe from "stripe"
import { z } from "zod"
import { StripeError } from "../stripe-error"

const text = z.string().min(1)
const wholeNumber = z
  .string()
  .regex(/^\d{1,15}$/, "expected a whole, non-negative number")
  .transform(Number)
const positiveNumber = wholeNumber.pipe(z.number().min(1))
const webAddress = z.url({ protocol: /^https?$/ }).max(5000)

const metadata = z
  .record(z.string().max(40), z.string().max(500))
  .refine((pairs) => Object.keys(pairs).length <= 50, "at most 50 keys are allowed")
  // To Stripe an empty value means "unset".
  .transform((pairs) => Object.fromEntries(Object.entries(pairs).filter(([, value]) => value)))

const lineItem = z.strictObject({
  quantity: positiveNumber,
  price_data: z.strictObject({
    currency: text.toLowerCase().pipe(z.literal("gbp")),
    unit_amount: wholeNumber,
    product_data: z.strictObject({ name: text.max(5000), description: text.optional() }),
  }),
})

const shipping = z.strictObject({
  name: text,
  address: z.strictObject({ line1: text, city: text, postal_code: text, country: text.length(2) }),
})

export const noParams = z.strictObject({})

export const sessionCreateParams = z.strictObject({
  mode: z.literal("payment"),
  managed_payments: z.strictObject({ enabled: z.stringbool() }).optional(),
  ui_mode: z.literal("hosted_page").optional(),
  allowed_payment_method_types: z.array(z.literal("card")).optional(),
  line_items: z.array(lineItem).min(1).max(100),
  customer_email: z.email({ pattern: z.regexes.html5Email }).optional(),
  client_reference_id: text.max(200).optional(),
  metadata: metadata.optional(),
  expires_at: wholeNumber.optional(),
  success_url: webAddress,
  cancel_url: webAddress.optional(),
  payment_intent_data: z
    .strictObject({
      capture_method: z.enum(["automatic", "manual"]).optional(),
      description: text.max(1000).optional(),
      metadata: metadata.optional(),
      shipping: shipping.optional(),
    })
    .optional(),
}) satisfies z.ZodType<Stripe.Checkout.SessionCreateParams>

export const sessionRetrieveParams = z.strictObject({
  expand: z.array(z.literal("payment_intent")).optional(),
}) satisfies z.ZodType<Stripe.Checkout.SessionRetrieveParams>

export const intentUpdateParams = z.strictObject({
  description: text.max(1000).optional(),
  metadata: metadata.optional(),
}) satisfies z.ZodType<Stripe.PaymentIntentUpdateParams>

export const captureParams = z.strictObject({
  amount_to_capture: positiveNumber.optional(),
}) satisfies z.ZodType<Stripe.PaymentIntentCaptureParams>

export const cancelParams = z.strictObject({
  cancellation_reason: z
    .enum(["abandoned", "duplicate", "fraudulent", "requested_by_customer"])
    .optional(),
}) satisfies z.ZodType<Stripe.PaymentIntentCancelParams>

export const refundCreateParams = z.strictObject({
  payment_intent: text,
  amount: positiveNumber.optional(),
  reason: z.enum(["duplicate", "fraudulent", "requested_by_customer"]).optional(),
  metadata: metadata.optional(),
}) satisfies z.ZodType<Stripe.RefundCreateParams>

const paging = {
  limit: positiveNumber.pipe(z.number().max(100)).optional(),
  starting_after: text.optional(),
}

export const paymentListParams = z.strictObject({
  ...paging,
  payment_intent: text.optional(),
}) satisfies z.ZodType<Stripe.RefundListParams & Stripe.DisputeListParams>

export const eventListParams = z.strictObject({
  ...paging,
  types: z.array(text).max(20).optional(),
  created: z.strictObject({ gte: z.coerce.number().int() }).optional(),
}) satisfies z.ZodType<Stripe.EventListParams>

/** Like Stripe, reports the first fault only and names its parameter as the form spelt it. */
export function parseParams<Params>(schema: z.ZodType<Params>, input: unknown): Params {
  const result = schema.safeParse(input, { reportInput: true })
  if (result.success) return result.data
  throw result.error.issues.map(toRefusal)[0]
}

function toRefusal(issue: z.core.$ZodIssue): StripeError {
  if (issue.code === "unrecognized_keys") {
    const param = paramName([...issue.path, ...issue.keys.slice(0, 1)])
    return new StripeError(`Received unknown parameter: ${param}`, {
      code: "parameter_unknown",
      param,
    })
  }
  const param = paramName(issue.path)
  if (issue.input === undefined) {
    return new StripeError(`Missing required param: ${param}.`, {
      code: "parameter_missing",
      param,
    })
  }
  return new StripeError(`Invalid ${param}: ${issue.message}`, { param })
}

function paramName(path: PropertyKey[]): string {
  return path.map((key, depth) => (depth === 0 ? String(key) : `[${String(key)}]`)).join("")
}
