import { checkDetails, type CheckoutDetails } from "#contracts/checkout/details"
import { MAX_CHARGE_PENCE, MIN_CHARGE_PENCE } from "#contracts/common/limits"
import { formatPence } from "#contracts/common/money"
import { normalisePostcode, unservedMessage } from "#contracts/delivery/postcode"
import type { DeliveryQuote, Quote } from "#features/cart"
import { environment } from "#platform/environment"
import { invalid, Refusal, wrongField } from "#platform/refusal"
import { ageProblem } from "./rules/age-check"

interface Orderable {
  delivery: DeliveryQuote
  details: CheckoutDetails
}

/** Refuses a quote that cannot become an order, and gives the details as the order will hold them. */
export function checkOrderable(
  { view, delivery }: Quote,
  shownQuoteId: string,
  needsEmail = true,
): Orderable {
  if (view.lines.length === 0) throw invalid("Your cart is empty")
  const problems = checkDetails(view.details, needsEmail)
  if (problems) throw new Refusal({ code: "invalid", ...problems })
  if (view.area?.surchargePence === null && !delivery?.option.collection)
    throw wrongField("postcode", unservedMessage(view.area.name), "We cannot deliver there")
  const tooYoung =
    view.lines.some(({ ageRestricted }) => ageRestricted) &&
    ageProblem(view.details.dateOfBirth, new Date())
  if (tooYoung) throw wrongField("dateOfBirth", tooYoung, "Age check")
  const tooSlow = view.deliveryChoices.findLast((choice) => choice.tooSlow)?.tooSlow
  if (!delivery && tooSlow) throw invalid(`Delivery ${tooSlow}. Please change your cart.`)
  if (!delivery) throw invalid("We have no delivery option for this cart. Please contact us.")
  if (view.quoteId !== shownQuoteId) {
    throw new Refusal({
      code: "changed",
      title: "Please check your order",
      message: `Your order has changed since this page was shown, and the total is now ${formatPence(view.breakdown.totalPence)}. Nothing has been charged.`,
    })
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

export function checkPayableByCard(totalPence: number): void {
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
}
