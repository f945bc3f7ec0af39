import { createHash, timingSafeEqual } from "node:crypto"
import type { ErrorRequestHandler, RequestHandler } from "express"
import { StripeError } from "../stripe-error"

export function requireKey(secretKey: string): RequestHandler {
  const expected = digest(`Bearer ${secretKey}`)
  return (request, _response, next) => {
    if (!timingSafeEqual(digest(request.get("Authorization") ?? ""), expected)) {
      throw new StripeError("Invalid API key provided.", { status: 401 })
    }
    next()
  }
}

export const refuseUnknownRoute: RequestHandler = ({ method, path }) => {
  throw new StripeError(`The stand-in has no route for ${method} ${path}.`, { status: 404 })
}

export const sendError: ErrorRequestHandler = (error: unknown, _request, response, _next) => {
  const { status, body } = toStripeError(error).reply
  response.status(status).json(body)
}

function toStripeError(error: unknown): StripeError {
  if (error instanceof StripeError) return error
  // Express marks an unreadable body or address with a 4xx status.
  if (error instanceof Error && "status" in error && Number(error.status) < 500) {
    return new StripeError(error.message)
  }
  console.error("The Stripe stand-in failed to answer a request:", error)
  return new StripeError("The stand-in failed.", { status: 500, type: "api_error" })
}

function digest(text: string): Buffer {
  return createHash("sha256").update(text).digest()
}
