import { checkDetails, type CheckoutDetails } from "#contracts/checkout/details"
import { MAX_CHARGE_PENCE, MIN_CHARGE_PENCE } from "#contracts/common/limits"
import { formatPence } from "#contracts/common/money"
import { normalisePostcode, unservedMessage } from "#contracts/delivery/postcode"
import type { DeliveryQuote, Quote } from "#features/cart"
import { environment } from "#platform/environment"
import { invalid, Refusal, wrongField } from "#platform/refusal"
import { ageProblem } from "./rules/age-check"

/** Refuses a quote that cannot be paid for, and gives the details as the order will hold them. */
export function checkPayable(
  { view, delivery }: Quote,
  shownQuoteId: string,
): { delivery: DeliveryQuote; details: CheckoutDetails } {
  if (view.lines.length === 0) throw invalid("Your cart is empty")
  const problems = checkDetails(view.details)
  if (problems) throw new Refusal({ code: "invalid", ...problems })
  if (view.area?.surchargePence === null && !delivery?.option.collection)
    throw wrongField("postcode", unservedMessage(view.area.name), "We cannot deliver there")
  const tooYoung =
    view.lines.some(({ ageRestricted }) => ageRestricted) &&
    ageProblem(view.details.dateOfBirth, new Date())
  if (tooYoung) throw wrongField("dateOfBirth", tooYoung, "Age check")
  if (!delivery) throw invalid("We have no delivery option for this cart. Please contact us.")

  const { totalPence } = view.breakdown
  if (view.quoteId !== shownQuoteId) {
    throw new Refusal({
      code: "changed",
      title: "Please check your order",
      message: `Your order has changed since this page was shown, and the total is now ${formatPence(totalPence)}. Nothing has been charged.`,
    })
  }
  if (environment().PAYMENT_MODE === "off") {
    throw new Refusal({ code: "unavailable", message: "This shop is not taking payments yet." })
  }
  if (totalPence > 0 && totalPence < MIN_CHARGE_PENCE) {
    throw invalid(
      `The smallest card payment is ${formatPence(MIN_CHARGE_PENCE)}. Please add something to your cart.`,
    )
  }
  if (totalPence > MAX_CHARGE_PENCE) {
    throw invalid(
      `The largest card payment is ${formatPence(MAX_CHARGE_PENCE)}. Please split your order.`,
    )
  }
  const { email, postcode } = view.details
  return {
    delivery,
    details: {
      ...view.details,
      email: email.toLowerCase(),
      // Checked above, and not needed again.
      dateOfBirth: "",
      postcode: normalisePostcode(postcode) ?? postcode,
    },
  }
}
