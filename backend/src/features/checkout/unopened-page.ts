import type { MedusaContainer } from "@medusajs/framework/types"
import { ContainerRegistrationKeys } from "@medusajs/framework/utils"
import type { StripeFailure } from "#medusa/providers/stripe/failures"
import { Refusal } from "#platform/refusal"
import { checkStripe, reportRefusal } from "./stripe-fault"

const NOT_ANSWERING =
  "Our payment provider is not answering. Your cart is safe: please try again in a minute."
const SHOP_AT_FAULT =
  "We cannot take card payments at the moment, because of a fault on our side. You have not been charged, and your cart is safe."
const DETAILS_REFUSED =
  "Our payment provider did not accept this order. You have not been charged. Please check your email and address, or contact us."

/** Tells staff why Stripe opened no page, and gives what the shopper is told. */
export async function explainUnopenedPage(
  container: MedusaContainer,
  failure: StripeFailure | null,
): Promise<Refusal> {
  if (failure) {
    const logger = container.resolve(ContainerRegistrationKeys.LOGGER)
    logger.error(`No payment page was opened: ${failure.cause}`)
  }
  const checked = checkStripe(container)
  if (!failure?.refused) return new Refusal({ code: "unavailable", message: NOT_ANSWERING })
  await checked
  return (await reportRefusal(container, failure)) === "everyone"
    ? new Refusal({ code: "unavailable", message: SHOP_AT_FAULT })
    : new Refusal({ code: "invalid", message: DETAILS_REFUSED })
}
