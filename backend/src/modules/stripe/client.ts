import Stripe from "stripe"
import { environment } from "../../environment"

let client: Stripe | undefined

/** The same client speaks to Stripe and to the local stand-in. Only its address differs. */
export function stripe(): Stripe {
  const { STRIPE_SECRET_KEY: key, STRIPE_STAND_IN_PORT: port } = environment()
  return (client ??= new Stripe(key, {
    apiVersion: "2026-12-16.endive",
    telemetry: false,
    // A shopper is waiting, and whatever is cut short here is finished by the sweep.
    timeout: 10_000,
    maxNetworkRetries: 1,
    ...(port ? { host: "127.0.0.1", port, protocol: "http" } : {}),
  }))
}

/** Null unless the body was signed with our webhook secret in the last five minutes. */
export function readWebhook(body: Buffer | string, signature: string): Stripe.Event | null {
  try {
    return Stripe.webhooks.constructEvent(body, signature, environment().STRIPE_WEBHOOK_SECRET)
  } catch {
    return null
  }
}
