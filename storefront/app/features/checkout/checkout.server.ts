import { redirectDocument } from "react-router"
import { type CheckoutDetails, eachDetail } from "#contracts/checkout/details"
import { STRIPE_PAGES } from "#contracts/checkout/payment"
import type { Site } from "~/lib/site.server"
import type { Visit } from "~/lib/visit.server"

/** What was typed, or the saved address whose button was pressed. */
export async function readDetails(
  visit: Visit,
  form: Record<string, string>,
): Promise<CheckoutDetails> {
  const saved =
    form.useAddress &&
    (await visit.backend.read("GET /shop/cart")).addresses.find(({ id }) => id === form.useAddress)
  const details: Partial<CheckoutDetails> = { ...form, ...saved }
  return eachDetail((field) => details[field] ?? "")
}

/** A full address book is no reason to stop an order, so a refusal is let pass. */
export async function keepAddress({ backend }: Visit, details: CheckoutDetails): Promise<void> {
  await backend.write("POST /shop/account/addresses", { input: details })
}

/** Null for a page on the owner's own domain, which needs `LeavingForPayment`. */
export function redirectToPayment(site: Site, paymentUrl: string): Response | null {
  const isAllowed = [STRIPE_PAGES, site.publicUrl].includes(new URL(paymentUrl).origin)
  return isAllowed ? redirectDocument(paymentUrl, 303) : null
}
