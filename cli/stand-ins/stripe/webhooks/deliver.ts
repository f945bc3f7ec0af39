import { createHmac } from "node:crypto"
import { nowInSeconds, type WebhookEvent } from "../state/objects"

export type Endpoint = { webhookUrl: string; webhookSecret: string }

/** Posts one freshly signed event. Resolves to the status, or to null if no answer came. */
export async function deliver(
  event: WebhookEvent,
  { webhookUrl, webhookSecret }: Endpoint,
  signal: AbortSignal,
): Promise<number | null> {
  // Indented as Stripe's are, so a receiver that checks a re-serialised body fails here too.
  const body = JSON.stringify(event, null, 2)
  const time = nowInSeconds()
  const signature = createHmac("sha256", webhookSecret).update(`${time}.${body}`).digest("hex")
  const headers = {
    "Content-Type": "application/json; charset=utf-8",
    "Stripe-Signature": `t=${time},v1=${signature}`,
  }

  try {
    const response = await fetch(webhookUrl, {
      method: "POST",
      headers,
      body,
      redirect: "manual",
      signal,
    })
    await response.body?.cancel()
    return response.status
  } catch {
    return null
  }
}
