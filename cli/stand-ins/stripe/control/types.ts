import { z } from "zod"
import { DISPUTE_STATUSES } from "../payments/disputes"
import { REFUND_STATUSES } from "../payments/refunds"
import type { Dispute, EventType, Intent, Refund, Session } from "../state/objects"

const times = z.int().min(1).max(100)

export const webhooksRequest = z.strictObject({
  /** "hold" keeps events until "resume"; "drop" discards them for good, held ones included. */
  mode: z.enum(["hold", "drop", "resume"]),
  /** Limits the rule to one customer. Such a rule outranks, and outlasts, the one for everyone. */
  email: z.string().min(1).optional(),
})

export const redeliverRequest = z.strictObject({ sessionId: z.string(), times })

export const outageRequest = z.strictObject({ down: z.boolean() })

export const loseReplyRequest = z.strictObject({
  method: z.enum(["GET", "POST"]),
  pathPrefix: z.string().startsWith("/v1/"),
  /** The SDK always retries a closed connection once, so 1 goes unnoticed by its caller. */
  times,
})

/** How the account is set up. Each request replaces the last. */
export const accountRequest = z.strictObject({
  /** Where one customer's payment pages are, which leaves tests that run meanwhile alone. */
  paymentDomain: z.strictObject({ origin: z.url(), email: z.string() }).optional(),
  /** Answers every call whose address or parameters hold the text `matching`. */
  refusal: z
    .strictObject({ matching: z.string(), status: z.int().min(400).max(499), message: z.string() })
    .optional(),
})

export const nextRefundRequest = z.strictObject({
  intentId: z.string(),
  status: z.enum(REFUND_STATUSES),
})
export const refundRequest = z.strictObject({
  refundId: z.string(),
  status: z.enum(REFUND_STATUSES),
})
export const disputeRequest = z.strictObject({
  intentId: z.string(),
  status: z.enum(DISPUTE_STATUSES),
  amount: z.int().min(1).optional(),
})
export const lapseRequest = z.strictObject({ intentId: z.string() })

export type AccountRequest = z.infer<typeof accountRequest>
export type WebhooksRequest = z.infer<typeof webhooksRequest>
export type LoseReplyRequest = z.infer<typeof loseReplyRequest>

/** The status is null when the receiver gave no answer. */
export type Delivery = { eventId: string; type: EventType; status: number | null }

/** In the order the sessions were made. An automatic capture counts as one capture. */
export type Ledger = {
  sessions: Session[]
  intents: (Intent & { captures: number })[]
  refunds: Refund[]
  disputes: Dispute[]
}

type Done = { ok: true }

/** The body and reply of each `POST /control/<name>`. `GET /control/ledger` answers a Ledger. */
export type Controls = {
  webhooks: { request: WebhooksRequest; reply: Done }
  redeliver: { request: z.infer<typeof redeliverRequest>; reply: { deliveries: Delivery[] } }
  outage: { request: z.infer<typeof outageRequest>; reply: Done }
  account: { request: AccountRequest; reply: Done }
  "lose-reply": { request: LoseReplyRequest; reply: Done }
  /** Calls off the losses that have yet to happen. */
  "keep-replies": { request: object; reply: Done }
  "next-refund": { request: z.infer<typeof nextRefundRequest>; reply: Done }
  refund: { request: z.infer<typeof refundRequest>; reply: Refund }
  dispute: { request: z.infer<typeof disputeRequest>; reply: Dispute }
  lapse: { request: z.infer<typeof lapseRequest>; reply: Intent }
}
