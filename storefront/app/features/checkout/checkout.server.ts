import { isDeepStrictEqual } from "node:util"
import { redirect, redirectDocument } from "react-router"
import type { CartView } from "#contracts/cart/cart"
import { type CheckoutDetails, eachDetail } from "#contracts/checkout/details"
import { STRIPE_PAGES } from "#contracts/checkout/payment"
import { slotField } from "~/features/delivery/slot-field"
import { answerNoAllergens } from "~/lib/allergen-cookie.server"
import { wantsPage } from "~/lib/request.server"
import { signInAgain } from "~/lib/sign-in-again.server"
import type { Site } from "~/lib/site.server"
import type { Visit } from "~/lib/visit.server"
import { exitPath } from "./exits"

/**
 * The form, unless it was an account's and the login has ended: the backend would take it for a
 * guest's. When it is sent again after signing in it is only saved, so that the total is seen first.
 */
export async function requireSameShopper(
  visit: Visit,
  request: Request,
  form: Record<string, string>,
): Promise<Record<string, string>> {
  // Only a guest is asked for an e-mail address.
  const wasSignedIn = visit.session.has("login") && !("email" in form)
  if (wasSignedIn && !(await visit.backend.readFrame()).account)
    throw signInAgain(request, "/checkout?resumed")
  return new URL(request.url).searchParams.has("resumed") ? { ...form, intent: "save" } : form
}

export function leaveCheckout(
  request: Request,
  site: Site,
  { leaveFor = "", code }: Record<string, string>,
): Response {
  const headers = leaveFor === "no-allergens" ? answerNoAllergens(request, site) : {}
  return redirect(exitPath(leaveFor, code), { status: 303, headers })
}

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

/** Without scripts, a time is ticked and paid for in one press. This is the cart before it has that time. */
export async function readBeforeTime(
  { backend }: Visit,
  request: Request,
  form: Record<string, string>,
): Promise<CartView | null> {
  const hasTime = form.intent === "pay" && slotField(form.deliveryId ?? "") in form
  return hasTime && wantsPage(request) ? backend.read("GET /shop/cart") : null
}

/** The quote that was shown. A time that leaves its goods and total as they were needs no second look. */
export function quoteToPay(
  { quoteId = "" }: Record<string, string>,
  before: CartView | null,
  now: CartView,
): string {
  const bought = ({ lines, deliveryId, breakdown }: CartView): unknown[] => [
    lines,
    deliveryId,
    breakdown,
  ]
  const isAsShown = before?.quoteId === quoteId && isDeepStrictEqual(bought(before), bought(now))
  return isAsShown ? now.quoteId : quoteId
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
