import type Stripe from "stripe"
import { stripe } from "./client"
import { noneIfUnknown } from "./failures"

interface DisputeAtStripe {
  disputeId: string
  status: "open" | "won" | "lost"
  pence: number
  cause: string
  refundable: boolean
}

// An inquiry that is closed, or a dispute that is prevented, takes no money of its own.
const OUTCOMES: Partial<Record<Stripe.Dispute.Status, "won" | "lost">> = {
  won: "won",
  warning_closed: "won",
  prevented: "won",
  lost: "lost",
}

function toDispute(dispute: Stripe.Dispute): DisputeAtStripe {
  return {
    disputeId: dispute.id,
    status: OUTCOMES[dispute.status] ?? "open",
    pence: dispute.amount,
    cause: dispute.reason.replaceAll("_", " "),
    refundable: dispute.is_charge_refundable,
  }
}

export async function readDisputes(intentId: string): Promise<DisputeAtStripe[]> {
  const disputes = await stripe()
    .disputes.list({ payment_intent: intentId, limit: 100 })
    .then(({ data }) => data, noneIfUnknown)
  return disputes.reverse().map(toDispute)
}

/** Gives the dispute up, for good. */
export async function acceptDispute(id: string): Promise<DisputeAtStripe> {
  return toDispute(await stripe().disputes.close(id))
}
