import type { CheckoutDetails, PaymentOutcome, PaymentStart } from "@contracts/checkout"
import { eachDetail } from "@contracts/checkout"
import type { Answer } from "~/lib/backend.server"
import { path } from "~/lib/backend.server"
import type { Visit } from "~/lib/visit.server"

export function readDetails(form: Record<string, string>): CheckoutDetails {
  return eachDetail((field) => form[field] ?? "")
}

export function startPayment(
  { backend }: Visit,
  quoteId: string,
  origin: string,
): Promise<Answer<PaymentStart>> {
  return backend.write("payments", { quoteId, origin })
}

export function settlePayment({ backend }: Visit, pageId: string): Promise<Answer<PaymentOutcome>> {
  return backend.write(path`payments/${pageId || "-"}`)
}
