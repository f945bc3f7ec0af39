import { isCold } from "#contracts/catalogue/temperature"
import { checkDetails, type CheckoutDetails, needsRomanName } from "#contracts/checkout/details"
import { formatDayRange } from "#contracts/common/dates"
import { MAX_CHARGE_PENCE, MIN_CHARGE_PENCE } from "#contracts/common/limits"
import { formatPence } from "#contracts/common/money"
import { normalisePostcode, unservedMessage } from "#contracts/delivery/postcode"
import type { CartAddition } from "#contracts/orders/additions"
import type { DeliveryQuote, Quote } from "#features/cart"
import { environment } from "#platform/environment"
import { invalid, Refusal, wrongField } from "#platform/refusal"
import { ageProblem } from "./rules/age-check"

interface Orderable {
  delivery: DeliveryQuote
  details: CheckoutDetails
}

function whyUndeliverable({ deliveryChoices }: Quote["view"]): string {
  const reasons = deliveryChoices.flatMap(({ name, ruledOut }) =>
    ruledOut ? `${name} ${ruledOut.reason}.` : [],
  )
  return ["We have no delivery option for this cart.", reasons[0] ?? "Please contact us."].join(" ")
}

function checkAddition({ number, closed, objections }: CartAddition): void {
  const title = `This cannot be added to order ${number}`
  const message = closed ?? objections.join(" ")
  if (message) throw new Refusal({ code: closed ? "changed" : "invalid", title, message })
}

/** Refuses a quote that cannot become an order, and gives the details as the order will hold them. */
export function checkOrderable(
  { view, delivery }: Quote,
  shownQuoteId: string,
  needsEmail = true,
): Orderable {
  if (view.lines.length === 0) throw invalid("Your cart is empty")
  if (view.addition) checkAddition(view.addition)
  // The first order has answered what its delivery asks.
  const kind = view.addition ? undefined : delivery?.option.kind
  const problems = checkDetails(view.details, needsEmail, kind)
  if (problems) throw new Refusal({ code: "invalid", ...problems })
  if (view.area?.surchargePence === null && delivery?.option.kind !== "collection")
    throw wrongField("postcode", unservedMessage(view.area.name), "We cannot deliver there")
  const tooYoung =
    view.lines.some(({ ageRestricted }) => ageRestricted) &&
    ageProblem(view.details.dateOfBirth, new Date())
  if (tooYoung) throw wrongField("dateOfBirth", tooYoung, "Age check")
  if (!delivery) throw invalid(whyUndeliverable(view))
  if (delivery.choice.hasSlots && !delivery.slot)
    throw wrongField(
      "slotId",
      view.slotLost ?? `Please choose a time for ${delivery.option.name}.`,
      "Choose a time",
    )
  if (view.quoteId !== shownQuoteId) {
    const { estimate } = delivery.choice
    const due =
      estimate && view.lines.some(isCold)
        ? ` It is due on ${formatDayRange(estimate, "weekday")}.`
        : ""
    throw new Refusal({
      code: "changed",
      title: "Please check your order",
      message: `Your order has changed since this page was shown, and the total is now ${formatPence(view.breakdown.totalPence)}.${due} Nothing has been charged.`,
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
      romanName: needsRomanName(view.details) ? view.details.romanName : "",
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
