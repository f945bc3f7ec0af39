import { describeError } from "#platform/describe-error"

export interface StripeFailure {
  /** Stripe answered, and said no. Trying again will not help. */
  refused: boolean
  /** It is the key that was refused, whatever was asked with it. */
  isOfKey: boolean
  /** In words for staff. */
  cause: string
}

const KEY_REFUSALS: Record<string, string> = {
  StripeAuthenticationError: "Stripe does not accept the key in STRIPE_SECRET_KEY",
  StripePermissionError: "The key in STRIPE_SECRET_KEY lacks a permission at Stripe",
}

const REFUSALS: Record<string, string> = {
  ...KEY_REFUSALS,
  StripeInvalidRequestError: "Stripe refused the request",
  StripeIdempotencyError: "Stripe refused the request",
  StripeCardError: "Stripe refused the card",
}

/** Null for an error that is not Stripe's. It goes by `type`, since workflows throw plain copies. */
export function stripeFailureOf(error: unknown): StripeFailure | null {
  const { type } = (error ?? {}) as { type?: unknown }
  if (typeof type !== "string" || !type.startsWith("Stripe")) return null
  // Stripe quotes what it was sent, and this text is logged, stored and e-mailed.
  const words = describeError(error)
    .replace(/\S+@\S+|\b[sr]k_\S+/g, "…")
    .slice(0, 500)
    .replace(/\.$/, "")
  const refusal = REFUSALS[type]
  return {
    refused: Boolean(refusal),
    isOfKey: type in KEY_REFUSALS,
    cause: `${refusal ?? "Stripe is not answering"} (${words})`,
  }
}

/** It was made under another key, or on the stand-in. */
export function isUnknownToStripe(error: unknown): boolean {
  return (error as { code?: string }).code === "resource_missing"
}

export function noneIfUnknown(error: unknown): never[] {
  if (isUnknownToStripe(error)) return []
  throw error
}
