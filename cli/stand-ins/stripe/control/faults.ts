import type { RequestHandler, Response } from "express"
import type { RefundStatus } from "../payments/refunds"
import { StripeError } from "../stripe-error"
import type { AccountRequest, LoseReplyRequest } from "./types"

export type Faults = {
  isDown: boolean
  lostReplies: LoseReplyRequest[]
  account: AccountRequest
  reads: number
  /** By payment intent, how its next refund begins. */
  nextRefunds: Map<string, RefundStatus>
}

export function injectFaults(faults: Faults): RequestHandler {
  return (request, response, next) => {
    if (request.method === "GET") faults.reads += 1
    if (faults.isDown) {
      throw new StripeError("Stripe is unavailable.", { status: 503, type: "api_error" })
    }
    const { refusal } = faults.account
    if (
      refusal &&
      `${request.originalUrl} ${JSON.stringify(request.body)}`.includes(refusal.matching)
    ) {
      throw new StripeError(refusal.message, { status: refusal.status })
    }
    const loss = faults.lostReplies.find(
      ({ method, pathPrefix }) =>
        request.method === method && request.originalUrl.startsWith(pathPrefix),
    )
    if (loss) {
      loss.times -= 1
      faults.lostReplies = faults.lostReplies.filter(({ times }) => times > 0)
      // Every API reply leaves through json(), after its work has been committed.
      response.json = (): Response => response.destroy()
    }
    next()
  }
}
