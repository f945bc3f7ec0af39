import type { RequestHandler, Response } from "express"
import { StripeError } from "../stripe-error"
import type { LoseReplyRequest } from "./types"

export type Faults = { isDown: boolean; lostReplies: LoseReplyRequest[] }

export function injectFaults(faults: Faults): RequestHandler {
  return (request, response, next) => {
    if (faults.isDown) {
      throw new StripeError("Stripe is unavailable.", { status: 503, type: "api_error" })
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
