import { StripeError } from "../stripe-error"
import type { PaidPayment, Payment, Store } from "../state/store"

export function findBySession(store: Store, id: string): Payment {
  return store.payments.get(id) ?? refuseMissing("checkout.session", id)
}

export function findByIntent(store: Store, id: string): PaidPayment {
  return store.paymentsByIntent.get(id) ?? refuseMissing("payment_intent", id)
}

/** The payment that has a refund or a dispute with this id. */
export function findByPart(store: Store, id: string): PaidPayment {
  const payment = [...store.paymentsByIntent.values()].find(
    ({ refunds, dispute }) => dispute?.id === id || refunds.some((refund) => refund.id === id),
  )
  return payment ?? refuseMissing("object", id)
}

function refuseMissing(kind: string, id: string): never {
  throw new StripeError(`No such ${kind}: '${id}'`, { status: 404, code: "resource_missing" })
}
