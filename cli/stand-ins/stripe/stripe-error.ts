import type { Reply } from "./state/store"

type Details = {
  status?: number
  type?: "api_error" | "idempotency_error" | "invalid_request_error"
  code?: string
  param?: string
}

/** A refusal in Stripe's shape. The SDK picks its error class from the status and the type. */
export class StripeError extends Error {
  readonly reply: Reply

  constructor(
    message: string,
    { status = 400, type = "invalid_request_error", code, param }: Details = {},
  ) {
    super(message)
    this.reply = { status, body: { error: { type, code, param, message } } }
  }
}
