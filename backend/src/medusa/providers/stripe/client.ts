import Stripe from "stripe"
import { environment } from "#platform/environment"

let client: Stripe | undefined

/** The same client speaks to Stripe and to the local stand-in. Only its address differs. */
export function newStripeClient(key: string, standInPort?: number): Stripe {
  return new Stripe(key, {
    apiVersion: "2026-12-16.endive",
    telemetry: false,
    // A shopper is waiting, and whatever is cut short here is finished by the sweep.
    timeout: 10_000,
    maxNetworkRetries: 1,
    ...(standInPort ? { host: "127.0.0.1", port: standInPort, protocol: "http" } : {}),
  })
}

export function stripe(): Stripe {
  const { STRIPE_SECRET_KEY, STRIPE_STAND_IN_PORT } = environment()
  return (client ??= newStripeClient(STRIPE_SECRET_KEY, STRIPE_STAND_IN_PORT))
}

/** Null unless the body was signed with our webhook secret in the last five minutes. */
export function readWebhook(body: Buffer | string, signature: string): Stripe.Event | null {
  try {
    return Stripe.webhooks.constructEvent(body, signature, environment().STRIPE_WEBHOOK_SECRET)
  } catch {
    return null
  }
}
